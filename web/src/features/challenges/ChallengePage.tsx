import "./challenge.css";

import { useCallback, useEffect } from "preact/hooks";

import { explain } from "../../api/http";
import { meeting } from "../../api/meeting";
import { onNews } from "../../api/notices";
import { me } from "../../api/session";
import { type Fresh, useFresh } from "../../api/useFresh";
import type { Challenge, Me } from "../../model/types";
import { Invite } from "../../shared/invite/Invite";
import { Named } from "../../shared/players/Named";
import { nameOf } from "../../shared/players/people";
import { useKeptFocus } from "../../shared/ui/focus";
import { PendingPage } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/title";
import { pageText } from "../../text/pages";
import { Actions, needsAccount } from "./Actions";
import { Offer } from "./Offer";
import { endingOf, isLive, isOpen, sideOf } from "./sides";

const words = pageText.challenge;
/** Whoever holds a link gets no notices about it. */
const REST_MS = 3000;
const FOCUS_HEIRS = [".challenge h1"];

export function ChallengePage({ id }: { id: string }) {
  return <Followed key={id} id={id} />;
}

function Followed({ id }: { id: string }) {
  const fresh = useFresh(
    useCallback(() => meeting.look(id), [id]),
    REST_MS,
  );
  const { answer, refresh } = fresh;
  useEffect(() => onNews("challenges", () => void refresh()), [refresh]);
  useKeptFocus(FOCUS_HEIRS);
  return answer && me.value ? (
    <Shown challenge={answer} viewer={me.value} fresh={fresh} />
  ) : (
    <PendingPage asked={fresh} missing={{ title: words.missing, detail: words.missingDetail }} />
  );
}

function Shown(props: { challenge: Challenge; viewer: Me; fresh: Fresh<Challenge> }) {
  const { challenge, viewer, fresh } = props;
  const people = [challenge.challenger, ...(challenge.to ? [challenge.to] : [])];
  const title = titleOf(challenge, viewer.id);
  const isWaiting = isOpen(challenge) && sideOf(challenge, viewer.id) === "maker";
  useTitle(title);
  return (
    <div class="page challenge">
      <div class="page-head">
        <h1>
          <Named words={title} people={people} />
        </h1>
        <p class="muted" role="status">
          {isWaiting && isLive(challenge) && !fresh.error && <span class="spinner" />}
          {fresh.error && isOpen(challenge) ? explain(fresh.error) : statusOf(challenge, viewer)}
        </p>
      </div>
      {isWaiting && !challenge.to && (
        <div class="part card">
          <Invite urgent words={words.invite} heading={<h2>{words.invite.title}</h2>} />
        </div>
      )}
      <div class="part card">
        <Offer challenge={challenge} viewer={viewer.id} />
        <Actions
          challenge={challenge}
          viewer={viewer}
          onDone={(latest) => (latest ? fresh.show(latest) : fresh.reload())}
        />
      </div>
    </div>
  );
}

function titleOf(challenge: Challenge, viewer: string): string {
  const { challenger, to, state } = challenge;
  if (state !== "open" && state !== "maker_away") return words.over[state];
  const side = sideOf(challenge, viewer);
  if (side === "taker") return words.challengesYou(nameOf(challenger));
  if (side === "bystander") return words.forAnother;
  return to ? words.waitingFor(nameOf(to)) : words.waiting;
}

function statusOf(challenge: Challenge, viewer: Me): string {
  if (!isOpen(challenge)) return endingOf(challenge, viewer.id);
  const side = sideOf(challenge, viewer.id);
  if (side === "bystander") return words.forAnotherDetail(nameOf(challenge.to ?? undefined));
  if (side === "maker") {
    if (!isLive(challenge)) return words.keptForDays;
    return challenge.to ? words.keptWhileHere : words.keptWhileSending;
  }
  if (needsAccount(challenge, viewer)) return words.needsAccount;
  if (challenge.state === "maker_away") return words.makerAway(nameOf(challenge.challenger));
  return words.startsAtOnce;
}
