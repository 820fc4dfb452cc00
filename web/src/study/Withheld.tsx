import { explain, isRefusal } from "../api/http";
import { text } from "../text";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/Confirm";

const words = text.analysis;

/** A request for the engine's help. */
export interface Refusable {
  error: unknown;
  retry: () => void;
  /** Asks again, agreeing that it counts as a hint. */
  giveUpRewards: () => void;
}

/** Why the engine didn't help, and what can be done about it. */
export function Withheld({ error, retry, giveUpRewards }: Refusable) {
  const isHint = isRefusal(error, "counts_as_hint");
  const reason = isRefusal(error, "in_live_game") ? words.inLiveGame : explain(error);
  const question = {
    title: words.giveUpTitle,
    detail: words.giveUpDetail,
    yes: words.showValues,
    harmless: true,
  };
  return (
    <>
      <p role="alert">{isHint ? words.countsAsHint : reason}</p>
      <div class="button-row">
        {isHint ? (
          <ConfirmButton icon="bulb" question={question} onPress={giveUpRewards}>
            {words.showValues}
          </ConfirmButton>
        ) : (
          <Button onPress={retry}>{text.site.retry}</Button>
        )}
      </div>
    </>
  );
}
