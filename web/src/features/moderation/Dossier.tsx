import { useCallback, useState } from "preact/hooks";

import { moderation } from "../../api/moderation";
import type { Schemas } from "../../model/types";
import { nameOf, plainName } from "../../shared/players/people";
import { Icon } from "../../shared/ui/Icon";
import { Part, PendingPage } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/title";
import { text } from "../../text";
import { moderationText } from "../../text/moderation";
import { Act, Whom } from "./Act";
import { useDocket } from "./docket";
import { Log, spanOf } from "./Log";
import { Refund, Rename, Restrain } from "./Measures";
import { Reports } from "./Reports";

type Known = Schemas["Dossier"];

const words = moderationText.record;

/** One player: what is in force, what can be done, and all that was reported and done. */
export function Dossier({ id }: { id: string }) {
  const asked = useDocket(useCallback(() => moderation.dossier(id), [id]));
  const missing = { title: text.profile.missing, detail: text.profile.missingDetail };
  if (!asked.answer) return <PendingPage asked={asked} missing={missing} />;
  return <Shown dossier={asked.answer} />;
}

function Shown({ dossier }: { dossier: Known }) {
  const { player, joined_at, rulings } = dossier;
  const [reportsPage, setReportsPage] = useState(1);
  const [logPage, setLogPage] = useState(1);
  useTitle(`${plainName(player)} · ${text.site.moderation}`);
  const facts = [
    player.guest && text.player.guest,
    player.bot && text.player.bot,
    dossier.moderator && words.moderator,
    joined_at && text.profile.joined(joined_at),
    player.deleted ? words.deleted : words.games(dossier.games_played),
  ];
  const hasProfile = !player.deleted && rulings.every(({ measure }) => measure !== "ban");
  const theirs = { player: player.id, text: "" };
  return (
    <div class="page" data-narrow>
      <div class="page-head docket-title">
        <a href="/moderation">
          <Icon name="previous" />
          {text.site.moderation}
        </a>
        <h1>
          <bdi>{plainName(player)}</bdi>
        </h1>
        <p class="muted">
          {facts.filter(Boolean).join(" · ")}{" "}
          {hasProfile && <a href={`/p/${player.id}`}>{words.profile}</a>}
        </p>
      </div>
      <Part title={words.acts}>
        {rulings.length === 0 && <small>{words.clean}</small>}
        {rulings.map(({ act, measure, until }) => (
          <p key={act} class="form-warning">
            {words.ruling(moderationText.log.measures[measure], spanOf(until))}
          </p>
        ))}
        {dossier.moderator ? (
          <p>{words.outOfReach}</p>
        ) : (
          <Whom.Provider value={nameOf(player)}>
            <Acts dossier={dossier} />
          </Whom.Provider>
        )}
      </Part>
      <Part title={moderationText.views.reports}>
        <Reports {...theirs} state="all" page={reportsPage} onTurn={setReportsPage} />
      </Part>
      <Part title={moderationText.views.log}>
        <Log {...theirs} unread={dossier.unread} page={logPage} onTurn={setLogPage} />
      </Part>
    </div>
  );
}

function Acts({ dossier }: { dossier: Known }) {
  const { id, deleted, guest } = dossier.player;
  return (
    <div class="button-row">
      {!deleted && (
        <>
          <Act measure="warn" fields={() => ({ player: id })} />
          <Rename player={id} />
          <Restrain measure="mute" dossier={dossier} />
        </>
      )}
      {(!deleted || dossier.can_bar_network) && <Restrain measure="ban" dossier={dossier} />}
      {!guest && <Refund dossier={dossier} />}
    </div>
  );
}
