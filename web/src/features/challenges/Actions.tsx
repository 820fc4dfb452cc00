import type { Challenge, Me } from "../../model/types";
import { ChallengeButton } from "../../shared/challenges/ChallengeButton";
import { wishIn } from "../../shared/challenges/wish";
import { EntryButtons } from "../../shared/entry/entry";
import { Button } from "../../shared/ui/Button";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { isLive, isOpen, sideOf } from "./sides";
import { useAnswering } from "./useAnswering";

const words = pageText.challenge;

export function needsAccount(challenge: Challenge, viewer: Me): boolean {
  return viewer.guest && (challenge.terms.pool !== null || !isLive(challenge));
}

interface Props {
  challenge: Challenge;
  viewer: Me;
  /** Given the challenge as it now is, if that is known. */
  onDone: (latest: Challenge | null) => void;
}

/** What the viewer can do next. */
export function Actions(props: Props) {
  const isAnswerable = isOpen(props.challenge);
  return (
    <div class="button-row">{isAnswerable ? <Answers {...props} /> : <WaysOn {...props} />}</div>
  );
}

function Answers({ challenge, viewer, onDone }: Props) {
  const { accept, decline, withdraw } = useAnswering(challenge);
  const side = sideOf(challenge, viewer.id);
  if (side === "maker") {
    return <Button onPress={() => withdraw().then(onDone)}>{words.withdraw}</Button>;
  }
  if (side === "bystander") return viewer.guest ? <EntryButtons /> : <Home />;
  return (
    <>
      {needsAccount(challenge, viewer) ? (
        <EntryButtons />
      ) : (
        <Button
          kind="primary"
          unavailable={challenge.state === "maker_away"}
          onPress={() => accept().then(onDone)}
        >
          {words.accept}
        </Button>
      )}
      {challenge.to ? (
        <Button onPress={() => decline().then(onDone)}>{words.decline}</Button>
      ) : (
        <a class="button" href="/">
          {words.notNow}
        </a>
      )}
    </>
  );
}

function WaysOn({ challenge, viewer }: Props) {
  const { challenger, to, room } = challenge;
  const side = sideOf(challenge, viewer.id);
  if (room) {
    return (
      <a class="button primary" href={`/r/${room}`}>
        {side === "bystander" ? words.watch : words.toGame}
      </a>
    );
  }
  const other = side === "maker" ? to : challenger;
  // Their own colour is not the viewer's, and a guest can't offer every kind of game.
  const initial = needsAccount(challenge, viewer)
    ? {}
    : { ...wishIn(challenge), ...(side !== "maker" && { colour: "random" as const }) };
  return (
    <>
      {side !== "bystander" && !other?.deleted && (
        <ChallengeButton single kind="primary" to={other} initial={initial}>
          {side === "maker" ? words.again : words.back}
        </ChallengeButton>
      )}
      <Home />
    </>
  );
}

function Home() {
  return (
    <a class="button" href="/">
      {text.site.home}
    </a>
  );
}
