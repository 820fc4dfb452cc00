import type { Entrant } from "../../../model/tournament";
import { Button } from "../../../shared/ui/Button";
import { ConfirmButton } from "../../../shared/ui/Confirm";
import { Part } from "../../../shared/ui/Page";
import { tournamentText } from "../../../text/tournaments";
import { Name, nameOf } from "../names";
import { takesEntries } from "../stage";
import type { Visit } from "../visit";
import { NameEntry } from "./NameEntry";
import { useFound } from "./useFound";

const words = tournamentText.entrants;

export function Entrants({ visit }: { visit: Visit }) {
  const { event } = visit;
  const group = ({ status }: Entrant) => (status === "applied" ? 0 : status === "playing" ? 1 : 2);
  // The newest first, so that a name shows right below where it was typed.
  const all = [...event.standings, ...event.others]
    .filter(({ status, place }) => place !== null || status === "applied" || status === "removed")
    .sort((a, b) => group(a) - group(b) || Number(b.entrant) - Number(a.entrant));
  const { rows, search, pager } = useFound(all, nameOf);
  const takesNames = event.over_the_board && takesEntries(event);
  return (
    <Part title={words.title}>
      {takesNames && <NameEntry feed={visit.feed} />}
      {all.length === 0 && !takesNames && <p class="muted">{words.none}</p>}
      {search}
      {rows.length > 0 && (
        <ul class="desk-entrants">
          {rows.map((each) => (
            <Row key={each.entrant} visit={visit} who={each} />
          ))}
        </ul>
      )}
      {pager}
    </Part>
  );
}

function Row({ visit: { event, order }, who }: { visit: Visit; who: Entrant }) {
  const { entrant, status } = who;
  const admit = () => order("entrants", { entrant });
  const withdraw = () => order("withdraw", { entrant });
  const isOut = status !== "playing" && status !== "applied";
  const question = {
    title: words.withdrawTitle(nameOf(who)),
    detail: words.withdrawDetail,
    yes: words.withdraw,
  };
  return (
    <li data-out={isOut || undefined}>
      <span class="name">
        <Name of={who} linked /> {status === "applied" && <span class="tag">{words.applied}</span>}
        {isOut && <small>{tournamentText.standings.out}</small>}
      </span>
      {status === "applied" && (
        <span class="button-row">
          <Button kind="primary" single onPress={admit}>
            {words.admit}
          </Button>
          <Button single onPress={withdraw}>
            {words.refuse}
          </Button>
        </span>
      )}
      {status === "playing" && (
        <ConfirmButton
          kind="quiet"
          single
          question={event.state === "open" ? null : question}
          onPress={withdraw}
        >
          {words.withdraw}
        </ConfirmButton>
      )}
      {/* Online, whoever stepped out comes back by themselves. */}
      {isOut && (status === "removed" || event.over_the_board) && (
        <Button single onPress={admit}>
          {words.readmit}
        </Button>
      )}
    </li>
  );
}
