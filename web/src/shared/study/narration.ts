import { useLayoutEffect, useRef } from "preact/hooks";

import {
  countDiscs,
  discAt,
  legalMoves,
  opponent,
  type Ply,
  type Position,
} from "../../model/reversi";
import { text } from "../../text";
import { announce, toast } from "../ui/Messages";

/** The pause before a move that the page plays, so that a person can follow it. */
export const REPLY_MS = 750;

/** Announces each change, but not how the page opens. */
export function useNarration(sentence: string): void {
  const told = useRef(sentence);
  useLayoutEffect(() => {
    if (sentence && sentence !== told.current) announce(sentence);
    told.current = sentence;
  }, [sentence]);
}

export function narrate(ply: Ply | undefined, number: number, notes = passNote(ply)): string {
  if (!ply) return text.replay.opening;
  const { black, white } = countDiscs(ply.position.board);
  return [
    text.replay.move(number),
    text.game.played(ply.colour, ply.square, ply.flips),
    ...notes,
    text.game.tally(black, white),
  ].join(" ");
}

export function passNote(ply: Ply | undefined): string[] {
  return ply?.passed ? [text.game.passed(opponent(ply.colour))] : [];
}

/** Whether a square can be played. If not, the player is told why. */
export function checkMove(position: Position, square: string): boolean {
  if (legalMoves(position).includes(square)) return true;
  toast(text.game[discAt(position.board, square) ? "occupied" : "flipsNothing"](square), "problem");
  return false;
}
