import { useLayoutEffect, useRef } from "preact/hooks";

import type { Ply } from "../../model/reversi";
import { playMove } from "../ui/sound";

export function useMoveSound(plies: Ply[]): void {
  const heard = useRef(plies.length);
  useLayoutEffect(() => {
    if (plies.length > heard.current) playMove(plies.at(-1)?.flips ?? 0);
    heard.current = plies.length;
  }, [plies]);
}
