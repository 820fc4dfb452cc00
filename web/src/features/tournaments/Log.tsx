import { type Act, isArena } from "../../model/tournament";
import { Button } from "../../shared/ui/Button";
import { Empty } from "../../shared/ui/Page";
import { usePage } from "../../shared/ui/usePage";
import { moment } from "../../text/moment";
import { tournamentText } from "../../text/tournaments";
import { scoreOf } from "./names";
import { LOG_PAGE } from "./views";
import type { Visit } from "./visit";

const words = tournamentText.log;
const RULES: Partial<Record<string, string>> = tournamentText.form.rules;

export function Log({ visit }: { visit: Visit }) {
  const [page, turnTo] = usePage();
  const log = visit.event.log.slice(-page * LOG_PAGE);
  if (log.length === 0) return <Empty title={words.empty} detail={words.emptyDetail} />;
  const lines = log.map((act, i) => (
    <li key={i}>
      <span>{sentence(act, visit)}</span> <small>{moment(act.at)}</small>
    </li>
  ));
  return (
    <>
      <ul class="event-log">{lines.reverse()}</ul>
      {log.length < visit.event.log.length && (
        <Button onPress={() => turnTo(page + 1)}>{words.earlier}</Button>
      )}
    </>
  );
}

function sentence(
  { deed, entrants, round, before, after, rules }: Act,
  { event, name }: Visit,
): string {
  switch (deed) {
    case "began_round":
    case "paired":
    case "unpaired":
    case "fewer_rounds":
      return words[deed](round ?? 0);
    case "admitted":
    case "withdrew":
    case "absent":
      return words[deed](name(entrants[0]));
    case "changed_rules":
      return words[deed](rules.map((rule) => RULES[rule] ?? rule));
    case "set_result": {
      const game = words.game(name(entrants[0]), name(entrants[1]), isArena(event) ? null : round);
      if (before === null) return words.decided(game, scoreOf(after ?? 0));
      if (after === null) return words.cleared(game, scoreOf(before));
      return words.corrected(game, scoreOf(before), scoreOf(after));
    }
    case "started":
    case "paused":
    case "resumed":
    case "ended":
    case "too_few":
      return words[deed];
    default:
      return words.unknown;
  }
}
