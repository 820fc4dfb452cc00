import "./explorer.css";

import { useEffect, useState } from "preact/hooks";

import { explain, isRefusal } from "../../api/http";
import { learning } from "../../api/learning";
import { useAnswer } from "../../api/useAnswer";
import { COLOURS } from "../../model/reversi";
import type { Colour, Schemas, Value } from "../../model/types";
import { analysisLink } from "../../shared/study/link";
import { Button } from "../../shared/ui/Button";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { useExplored } from "./useExplored";

const words = pageText.explorer;
/** The analysis board says what to do about these. */
const WITHHELD = ["in_live_game", "counts_as_hint", "own_position"];
/** The least share of a bar that has room for its number. */
const LABELLED = 0.17;
let chosenSource = "all";

interface Props {
  start: string | null;
  path: string;
  /** The board's own, which are deeper than the explorer's and must not disagree with it. */
  values: readonly Value[] | undefined;
  onPlay: (square: string) => void;
}

export function Explorer({ start, path, values, onPlay }: Props) {
  const [source, setSource] = useState(chosenSource);
  const libraries = useAnswer(learning.libraries).answer?.libraries ?? [];
  const { answer, error, loading, reload } = useExplored(start, path, source);
  const isWithheld = WITHHELD.some((code) => isRefusal(error, code));
  useEffect(() => {
    if (isWithheld && values) reload();
    // eslint-disable-next-line hooks/exhaustive-deps -- once, when the board's values come back
  }, [values]);
  const isCurrent = answer?.path === path && answer.start === start;
  const sources = [
    ["all", words.all],
    ["site", words.site],
    ...libraries.map(({ id, name }) => [id, name]),
    ...COLOURS.map((colour) => [colour, words.mine(colour)]),
  ];
  return (
    <div class="explorer" aria-busy={loading}>
      <select
        class="input"
        aria-label={words.source}
        value={source}
        onChange={({ currentTarget }) => setSource((chosenSource = currentTarget.value))}
      >
        {sources.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {Boolean(error) && (
        <div class="explorer-note">
          <p role="status">{isWithheld ? words.withheld : explain(error)}</p>
          {!isWithheld && <Button onPress={reload}>{text.site.retry}</Button>}
        </div>
      )}
      {answer?.past_opening && <p class="explorer-note">{words.pastOpening}</p>}
      {answer && answer.moves.length > 0 && (
        <>
          <Moves
            moves={answer.moves}
            values={isCurrent ? values : undefined}
            onPlay={(square) => isCurrent && onPlay(square)}
          />
          {answer.games === 0 && <small>{words.noGames}</small>}
          <Samples samples={answer.samples} at={answer.path.length / 2} />
        </>
      )}
    </div>
  );
}

type MovesProps = Pick<Props, "values" | "onPlay"> & { moves: Schemas["Continuation"][] };

function Moves({ moves, values, onPlay }: MovesProps) {
  const valued = moves
    .map((it) => ({ ...it, value: values?.find((v) => v.square === it.square)?.score ?? it.value }))
    .sort((a, b) => b.games - a.games || (b.value ?? 0) - (a.value ?? 0));
  return (
    <div class="explorer-moves">
      <table>
        <thead>
          <tr>
            <th>{words.move}</th>
            <th class="figure">{words.value}</th>
            <th class="figure">{words.games}</th>
            <th>{words.results}</th>
          </tr>
        </thead>
        <tbody>
          {valued.map((move) => (
            <tr key={move.square}>
              <th>
                <button type="button" onClick={() => onPlay(move.square)}>
                  <b>{move.square}</b>{" "}
                  <small>
                    {move.opening
                      ? pageText.study.opening(move.opening)
                      : move.mirrors.map((it) => `= ${it}`).join(" ")}
                  </small>
                </button>
              </th>
              <td class="figure">{move.value === null ? "" : text.study.score(move.value)}</td>
              <td class="figure">{move.games > 0 && words.count(move.games)}</td>
              <td>
                <Results move={move} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Results({ move }: { move: Schemas["Continuation"] }) {
  const { black_wins: black, draws: drawn, white_wins: white } = move;
  const all = black + drawn + white;
  if (all === 0) return null;
  return (
    <span class="results" role="img" aria-label={words.resultsOf(black, drawn, white)}>
      {Object.entries({ black, drawn, white }).map(([side, games]) => (
        <span key={side} data-side={side} style={{ flexGrow: games }}>
          {games / all >= LABELLED && Math.round((100 * games) / all)}
        </span>
      ))}
    </span>
  );
}

function Samples({ samples, at }: { samples: Schemas["SampleGame"][]; at: number }) {
  if (samples.length === 0) return null;
  const linkTo = ({ id, moves, black, white, date, event }: Schemas["SampleGame"]) =>
    id
      ? `/g/${id}?at=${at}`
      : analysisLink({ lines: [moves.join("")], at, black, white, date, event });
  // No account can have a guest's name, but a player from elsewhere can.
  const nameOf = (game: Schemas["SampleGame"], side: Colour) =>
    (game.id ? text.player.guestName(game[side]) : game[side]) || text.colour[side];
  return (
    <ul class="samples" aria-label={words.samples}>
      {samples.map((game, i) => (
        <li key={i}>
          <a href={linkTo(game)}>
            <b>{game.square}</b>
            <span class="one-line">
              <bdi>{nameOf(game, "black")}</bdi> – <bdi>{nameOf(game, "white")}</bdi>
            </span>
            <small>
              {[words.outcome(game), game.date.slice(0, 4)].filter(Boolean).join(" · ")}
            </small>
          </a>
        </li>
      ))}
    </ul>
  );
}
