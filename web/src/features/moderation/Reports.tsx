import { useCallback } from "preact/hooks";

import { moderation } from "../../api/moderation";
import type { Schemas } from "../../model/types";
import { Reason } from "../../shared/conduct/Reason";
import { moderationText } from "../../text/moderation";
import { instant } from "../../text/moment";
import { Act, Undo } from "./Act";
import { useDocket } from "./docket";
import { Figures, Games } from "./Evidence";
import { Listing, type Paged } from "./Listing";
import { Rename, RenameEntrant } from "./Measures";
import { recordOf, Subject } from "./Subject";

const words = moderationText.reports;

export function Reports({ state, ...paged }: Paged & { state: "open" | "closed" | "all" }) {
  const { player, text, page } = paged;
  const asked = useDocket(
    useCallback(
      () => moderation.reports({ player, text, page, state }),
      [player, text, page, state],
    ),
  );
  return (
    <Listing asked={asked} words={words} {...paged}>
      {asked.answer?.reports.map((report) => (
        <Report key={report.id} report={report} inRecord={player !== undefined} />
      ))}
    </Listing>
  );
}

function Report({ report, inRecord }: { report: Schemas["FiledReport"]; inRecord: boolean }) {
  const { id, about, player, reporter, name, tournament, state } = report;
  const isSuspicion = about === "engine";
  return (
    <li>
      <div class="docket-head">
        <strong>{words.about[about]}</strong>
        {!inRecord && <Subject player={player} />}
        {state !== "open" && <span class="tag">{words.outcome[state]}</span>}
      </div>
      {tournament ? (
        <a href={`/t/${tournament}`}>
          <bdi>{name}</bdi>
        </a>
      ) : (
        name && name !== player.name && <small>{words.calledThen(name)}</small>
      )}
      <Reason>{report.reason}</Reason>
      {isSuspicion && <p class="form-warning">{moderationText.evidence.caution}</p>}
      <Figures figures={report.figures} />
      <Games ids={report.games} />
      <small class="docket-by">
        {!reporter && (isSuspicion ? words.fromSite : words.fromNobody)}
        {reporter && words.from} {reporter && <Subject player={reporter} />} · {instant(report.at)}
      </small>
      <div class="button-row">
        {!inRecord && (
          <a class="button" href={recordOf(player)}>
            {words.record}
          </a>
        )}
        {report.closed_by ? (
          <Undo act={report.closed_by} label={words.reopen} isNote />
        ) : (
          <>
            {tournament && <Rename tournament={tournament} />}
            {tournament && <RenameEntrant tournament={tournament} />}
            <Act measure="close" isNote fields={() => ({ report: id })} />
            <Act measure="dismiss" isNote fields={() => ({ report: id })} />
          </>
        )}
      </div>
    </li>
  );
}
