import "./clocks.css";

import { useLayoutEffect, useRef } from "preact/hooks";

import type { Connection } from "../../../api/socket";
import { COLOURS } from "../../../model/reversi";
import type { Clock, Colour, Game } from "../../../model/types";
import { Dial } from "../../../shared/game/Side";
import { minutesAndSeconds, spanName } from "../../../shared/terms/wording";
import { announce } from "../../../shared/ui/Messages";
import { playSound } from "../../../shared/ui/sound";
import { text } from "../../../text";
import { useTimeLeft, wholeSeconds } from "../../../shared/ui/useTimeLeft";

const TENTHS_BELOW_MS = 10_000;
const TICKS_FROM_S = 5;

interface Props {
  game: Game;
  clock: Clock;
  /** The side whose time running out the viewer must hear of. */
  own: Colour | undefined;
  connection: Connection;
}

export function Clocks(props: Props) {
  return (
    <div class="clocks">
      {COLOURS.map((colour) => (
        <Face key={colour} colour={colour} {...props} />
      ))}
    </div>
  );
}

function Face({ game, clock, own, connection, colour }: Props & { colour: Colour }) {
  const bank = game.clocks?.[colour] ?? 0;
  const runs = game.to_move === colour && !game.too_early && game.deadline !== null;
  const isPaused = connection === "paused";
  const untilZero = useTimeLeft(runs && !isPaused ? game.deadline : null, 100);
  const shown = useRef(bank);
  if (!(runs && isPaused)) shown.current = Math.min(bank, untilZero ?? bank);
  const left = shown.current;

  const isLow = left <= Math.min(60, Math.max(10, clock.initial / 8)) * 1000;
  const seconds = wholeSeconds(left);
  const isHeard = own === colour && runs && connection === "open";
  const warned = useRef(false);
  useLayoutEffect(() => {
    if (isHeard && isLow && !warned.current) {
      playSound("low");
      announce(text.game.secondsLeft(seconds));
    } else if (isHeard && seconds > 0 && seconds <= TICKS_FROM_S) playSound("tick");
    warned.current = isLow && (warned.current || isHeard);
  }, [isHeard, isLow, seconds]);

  return (
    <p
      class="clock"
      role="timer"
      aria-label={text.game.clockOf(colour, Math.floor(seconds / 60), seconds % 60)}
      data-side={colour}
      data-runs={(runs && !isPaused) || undefined}
      data-low={isLow || undefined}
    >
      {left < TENTHS_BELOW_MS
        ? (Math.floor(left / 100) / 10).toFixed(1)
        : minutesAndSeconds(Math.floor(left / 1000))}
    </p>
  );
}

/** Under days a move, only the mover's time is of interest. */
export function DaysLeft({ deadline }: { deadline: number }) {
  const left = useTimeLeft(deadline, 10_000);
  return <Dial label={text.game.left} value={left === null ? "" : spanName(left)} />;
}
