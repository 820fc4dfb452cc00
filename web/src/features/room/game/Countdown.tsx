import { useLayoutEffect } from "preact/hooks";

import type { Connection } from "../../../api/socket";
import type { Game } from "../../../model/types";
import { text } from "../../../text";
import { Icon } from "../../../shared/ui/Icon";
import { announce } from "../../../shared/ui/Messages";
import { playSound } from "../../../shared/ui/sound";
import { useTimeLeft, wholeSeconds } from "../../../shared/ui/useTimeLeft";

const URGENT_S = 5;
const HURRY_S = 60;

interface Props {
  game: Game;
  /** Null where the only countdown is one that a waiting player started. */
  turnSeconds: number | null;
  mine: boolean;
  connection: Connection;
}

export function Countdown({ game, turnSeconds, mine, connection }: Props) {
  const fullMs = (turnSeconds ?? HURRY_S) * 1000;
  const stopped = connection === "paused";
  const timeLeft = useTimeLeft(stopped ? null : game.deadline);
  // Between a move and the server's answer there is no deadline, and the next turn is whole.
  const left = game.deadline === null && !stopped ? fullMs : timeLeft;
  const seconds = left === null ? null : wholeSeconds(left);
  // With no connection the player can't move, and nobody knows whether the clock is running.
  const running = connection === "open" && game.deadline !== null;
  const urgent = running && seconds !== null && seconds <= URGENT_S;
  const label = seconds === null ? undefined : text.game.secondsLeft(seconds);

  useLayoutEffect(() => {
    if (!mine || !urgent || seconds === 0) return;
    playSound("tick");
    if (seconds === URGENT_S) announce(text.game.secondsLeft(seconds));
  }, [mine, urgent, seconds]);

  return (
    <div
      class="dial countdown"
      role="timer"
      aria-label={stopped ? text.game.clockStopped : label}
      data-idle={connection !== "open" || undefined}
      data-urgent={urgent || undefined}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        <circle
          cx="20"
          cy="20"
          r="18"
          pathLength={1}
          stroke-dashoffset={1 - Math.min(1, (left ?? fullMs) / fullMs)}
        />
      </svg>
      <strong>{stopped ? <Icon name="pause" /> : seconds}</strong>
    </div>
  );
}
