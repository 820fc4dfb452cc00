import type { ComponentProps } from "preact";

import { explain, isRefusal } from "../../api/http";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/Confirm";
import { Notice } from "../ui/Notice";
import { Empty, PendingPage, PendingPart } from "../ui/Page";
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
  return (
    <>
      <p role="alert">{duringGame}</p>
      <div class="button-row">
        <ToLiveGame onEnd={retry} />
      </div>
    </>
  );
}

function ToLiveGame({ onEnd }: { onEnd: () => void }) {
  const roomId = useObstacle("in_live_game", onEnd);
  if (!roomId) return null;
  return (
    <a class="button primary" href={`/r/${roomId}`}>
      {pageText.study.toGame}
    </a>
  );
}

/** Stands in for a page that is engine help, which comes by itself when a live game ends. */
export function PendingHelp(props: ComponentProps<typeof PendingPage>) {
  const { error, reload } = props.asked;
  if (!isRefusal(error, "in_live_game")) return <PendingPage {...props} />;
  const toGame = <ToLiveGame onEnd={reload} />;
  return <Notice title={pageText.study.afterGame} detail={explain(error)} action={toGame} />;
}

/** The same, for a part of a page. */
export function PendingHelpPart({ asked }: ComponentProps<typeof PendingPart>) {
  if (!isRefusal(asked.error, "in_live_game")) return <PendingPart asked={asked} />;
  return (
    <Empty title={pageText.study.afterGame} detail={explain(asked.error)}>
      <ToLiveGame onEnd={asked.reload} />
    </Empty>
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
