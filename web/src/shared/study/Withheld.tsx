import { explain, isRefusal } from "../../api/http";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/Confirm";
import { useObstacle } from "./useObstacle";

const words = pageText.analysis;

/** A request for the engine's help. */
export interface Refusable {
  error: unknown;
  retry: () => void;
  /** Asks again, agreeing that it counts as a hint. */
  giveUpRewards: () => void;
}

interface Props extends Refusable {
  /** What to say to a player who is in a live game. */
  duringGame: string;
}

/** Why the engine didn't help, and what can be done about it. */
export function Withheld(props: Props) {
  const { error, retry } = props;
  if (isRefusal(error, "in_live_game")) return <DuringGame {...props} />;
  if (isRefusal(error, "counts_as_hint")) return <CountsAsHint {...props} />;
  const isOwn = isRefusal(error, "own_position");
  return (
    <>
      <p role="alert">{isOwn ? words.ownPosition : explain(error)}</p>
      <div class="button-row">
        {isOwn && (
          <a class="button" href="/">
            {words.yourGames}
          </a>
        )}
        <Button onPress={retry}>{text.site.retry}</Button>
      </div>
    </>
  );
}

function DuringGame({ duringGame, retry }: Props) {
  const roomId = useObstacle("in_live_game", retry);
  return (
    <>
      <p role="alert">{duringGame}</p>
      <div class="button-row">
        {roomId && (
          <a class="button primary" href={`/r/${roomId}`}>
            {pageText.study.toGame}
          </a>
        )}
      </div>
    </>
  );
}

function CountsAsHint({ retry, giveUpRewards }: Props) {
  const roomId = useObstacle("counts_as_hint", retry);
  const question = {
    title: words.giveUpTitle,
    detail: words.giveUpDetail,
    yes: words.showValues,
    harmless: true,
  };
  return (
    <>
      <p role="alert">{words.countsAsHint}</p>
      <div class="button-row">
        <ConfirmButton icon="bulb" question={question} onPress={giveUpRewards}>
          {words.showValues}
        </ConfirmButton>
        {roomId && (
          <a class="button" href={`/r/${roomId}`}>
            {pageText.study.toGame}
          </a>
        )}
      </div>
    </>
  );
}
