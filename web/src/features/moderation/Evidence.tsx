import { useCallback, useState } from "preact/hooks";

import { api } from "../../api/calls";
import { explain, isRefusal } from "../../api/http";
import { useAnswer } from "../../api/useAnswer";
import type { Schemas } from "../../model/types";
import { Diagram } from "../../shared/board/Board";
import { victor } from "../../shared/game/wording";
import { sideName } from "../../shared/players/people";
import { Button } from "../../shared/ui/Button";
import { text } from "../../text";
import { moderationText } from "../../text/moderation";

const words = moderationText.evidence;
const AT_FIRST = 2;

export function Figures({ figures }: { figures: Schemas["Figure"][] }) {
  if (figures.length === 0) return null;
  return (
    <dl class="docket-figures">
      {figures.map(({ name, value }) => (
        <div key={name}>
          <dt>{words.figures[name] ?? name}</dt>
          <dd>
            {value.toLocaleString(text.locale, name.endsWith("share") ? { style: "percent" } : {})}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Games({ ids }: { ids: string[] }) {
  const [count, setCount] = useState(AT_FIRST);
  if (ids.length === 0) return null;
  return (
    <>
      <ul class="docket-games" aria-label={words.games}>
        {ids.slice(0, count).map((id) => (
          <li key={id}>
            <Game id={id} />
          </li>
        ))}
      </ul>
      {count < ids.length && (
        <Button kind="quiet" onPress={() => setCount(ids.length)}>
          {words.allGames(ids.length)}
        </Button>
      )}
    </>
  );
}

function Game({ id }: { id: string }) {
  const { answer: game, error } = useAnswer(useCallback(() => api.game(id), [id]));
  if (isRefusal(error, "no_such_game")) return <small>{words.noGame}</small>;
  if (!game) return <small>{error ? explain(error) : text.site.loading}</small>;
  const facts = [victor(game, game.result), text.mode(game.mode, game.level)];
  return (
    <a href={`/g/${id}?review`}>
      <Diagram cells={game.board} />
      <p>
        <strong>{text.home.versus(sideName(game, "black"), sideName(game, "white"))}</strong>{" "}
        <small>{[...facts, text.date(game.finished_at)].join(" · ")}</small>
      </p>
    </a>
  );
}
