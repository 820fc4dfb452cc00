import "./inbox.css";

import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { openChallenges } from "../../api/challenges";
import { inLiveGame } from "../../api/notices";
import type { Challenge } from "../../model/types";
import { PlayerName } from "../../shared/players/PlayerName";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { useKeptFocus } from "../../shared/ui/focus";
import { Icon } from "../../shared/ui/Icon";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { sideOf, termsLine } from "./sides";
import { useAnswering } from "./useAnswering";
import { useNews } from "./useNews";

const words = pageText.challenge;
const FOCUS_HEIRS = [".inbox", "main"];

export function Inbox({ viewer }: { viewer: string }) {
  const listed = openChallenges.value;
  // For a moment after a change of player, the list is the last one's.
  const open = useMemo(
    () => listed.filter(({ challenger, to }) => challenger.id === viewer || to?.id === viewer),
    [listed, viewer],
  );
  useNews(open, viewer);
  const [isListed, setListed] = useState(false);
  const { path } = useLocation();
  const isQuiet = inLiveGame.value;
  useEffect(() => setListed(false), [path, isQuiet]);
  if (isQuiet) return null;

  const received = open.filter((each) => sideOf(each, viewer) === "taker");
  const sent = open.filter((each) => !received.includes(each));
  const label = received.length > 0 ? words.waitingForYou(received.length) : text.site.challenges;
  const close = () => setListed(false);
  return (
    <>
      {open.length > 0 && (
        <button
          type="button"
          class="icon-button inbox-button"
          title={label}
          aria-label={label}
          aria-haspopup="dialog"
          onClick={() => setListed(true)}
        >
          <Icon name="swords" />
          {received.length > 0 && <b>{received.length}</b>}
        </button>
      )}
      {isListed && (
        <Dialog title={text.site.challenges} onClose={close}>
          <Lists received={received} sent={sent} viewer={viewer} onLeave={close} />
        </Dialog>
      )}
    </>
  );
}

interface Shown {
  viewer: string;
  onLeave: () => void;
}

function Lists({ received, sent, ...shown }: Shown & Record<"received" | "sent", Challenge[]>) {
  useKeptFocus(FOCUS_HEIRS);
  const list = (title: string, challenges: Challenge[]) =>
    challenges.length > 0 && (
      <section>
        <h3>{title}</h3>
        <ul>
          {/* The oldest first, so that a new one never slides under a finger. */}
          {challenges.toReversed().map((each) => (
            <Entry key={each.id} challenge={each} {...shown} />
          ))}
        </ul>
      </section>
    );
  return (
    <div class="inbox" tabIndex={-1} autofocus>
      {list(words.received, received)}
      {list(words.sent, sent)}
      {received.length + sent.length === 0 && <p class="muted">{words.noneOpen}</p>}
    </div>
  );
}

function Entry({ challenge, viewer, onLeave }: Shown & { challenge: Challenge }) {
  const { accept, decline, withdraw } = useAnswering(challenge);
  const isOwn = sideOf(challenge, viewer) === "maker";
  const other = isOwn ? challenge.to : challenge.challenger;
  return (
    <li>
      <a href={`/c/${challenge.id}`} onClick={onLeave}>
        <strong>
          {other ? <PlayerName player={other} linked={false} /> : words.anyone}{" "}
          {other?.rating && (
            <small>{text.rating.value(other.rating.value, other.rating.provisional)}</small>
          )}
        </strong>{" "}
        <small>{termsLine(challenge, viewer)}</small>
      </a>
      <div class="button-row">
        {isOwn ? (
          <Button onPress={withdraw}>{words.withdraw}</Button>
        ) : (
          <>
            <Button kind="primary" single onPress={accept}>
              {words.accept}
            </Button>
            <Button single onPress={decline}>
              {words.decline}
            </Button>
          </>
        )}
      </div>
    </li>
  );
}
