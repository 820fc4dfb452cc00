import { explain, isRefusal } from "../api/http";
import { countDiscs, type Ply, type Position } from "../rules/reversi";
import { passNote } from "../study/narration";
import { Comment } from "../study/Study";
import { text } from "../text";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/Confirm";
import type { Weighed } from "./useValues";

const words = text.analysis;
const GIVE_UP = {
  title: words.giveUpTitle,
  detail: words.giveUpDetail,
  yes: words.showValues,
  harmless: true,
};

/** What the engine makes of the position, or why it doesn't say. */
export function Verdict(props: { position: Position; last: Ply | undefined; weighed: Weighed }) {
  const {
    position: { board, toMove },
    last,
    weighed,
  } = props;
  const { analysis, error } = weighed;
  const best = analysis?.values[0];
  if (!toMove) {
    const { black, white } = countDiscs(board);
    return (
      <Comment stone="random" title={words.over}>
        <p>{text.game.tally(black, white)}</p>
      </Comment>
    );
  }
  return (
    <Comment
      stone={toMove}
      title={text.game.turnOf(text.colour[toMove])}
      tag={best?.exact && text.study.exact}
    >
      {best ? (
        <p>
          {[
            ...passNote(last),
            text.study.outlook(toMove === "black" ? best.score : -best.score, best.exact),
            words.best(best.square),
          ].join(" ")}
        </p>
      ) : error ? (
        <NoValues {...weighed} />
      ) : (
        <p class="muted">{words.thinking}</p>
      )}
      {analysis?.opening && (
        <p>
          <span class="chip brass">{analysis.opening}</span>
        </p>
      )}
      {best && <small>{text.review.valuesNote}</small>}
    </Comment>
  );
}

function NoValues({ error, retry, giveUpRewards }: Weighed) {
  if (isRefusal(error, "rate_limited")) return <p role="status">{words.resting}</p>;
  const isHint = isRefusal(error, "counts_as_hint");
  const reason = isRefusal(error, "in_live_game") ? words.inLiveGame : explain(error);
  return (
    <>
      <p role="status">{isHint ? words.countsAsHint : reason}</p>
      <div class="button-row">
        {isHint ? (
          <ConfirmButton icon="bulb" question={GIVE_UP} onPress={giveUpRewards}>
            {words.showValues}
          </ConfirmButton>
        ) : (
          <Button onPress={retry}>{text.site.retry}</Button>
        )}
      </div>
    </>
  );
}
