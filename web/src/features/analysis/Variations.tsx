import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

import { Stone } from "../../shared/ui/Stone";
import { useFollow } from "../../shared/game/useFollow";
import { opponent, type Position, replay, squaresOf } from "../../model/reversi";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { branches, pathOf, type Tree } from "../../shared/study/tree";

interface Props {
  start: Position;
  tree: Tree;
  /** The transcript of the moves that the recorded game was given. */
  given: string;
  onPick: (path: string) => void;
}

/** The main line, with each variation set in after the move that it replaces. */
export function Variations({ start, tree, given, onPick }: Props) {
  const current = pathOf(tree);
  const box = useFollow<HTMLDivElement>(current);
  const plies = useMemo(() => {
    const each = (line: string) =>
      replay(squaresOf(line), start).map((ply, i) => [line.slice(0, 2 * i + 2), ply] as const);
    return new Map(tree.lines.flatMap(each));
  }, [tree.lines, start]);

  const move = (path: string) => {
    const { colour = "black", passed } = plies.get(path) ?? {};
    const pass = (
      <span key={`${path} pass`} class="passed">
        <Stone colour={opponent(colour)} />
        <span class="visually-hidden">{text.colour[opponent(colour)]} </span>
        <i>{text.game.pass}</i>
      </span>
    );
    const isGiven = given.startsWith(path);
    return [
      <button
        key={path}
        type="button"
        tabIndex={-1}
        aria-current={path === current}
        data-given={isGiven || undefined}
        onClick={() => onPick(path)}
      >
        <small>{path.length / 2}</small>
        <Stone colour={colour} />
        <span class="visually-hidden"> {text.colour[colour]} </span>
        <b>{path.slice(-2)}</b>
        {isGiven && <span class="visually-hidden"> {text.terms.given}</span>}
      </button>,
      path === given && (
        <small key="given" class="given-end" aria-hidden="true">
          {pageText.analysis.givenSoFar}
        </small>
      ),
      passed && pass,
    ];
  };
  const after = (path: string): ComponentChildren[] => {
    const [main, ...others] = branches(tree, path);
    if (!main) return [];
    const asides = others.map((other) => (
      <div key={other} class="variation">
        {[move(other), ...after(other)]}
      </div>
    ));
    return [move(main), ...asides, ...after(main)];
  };

  return (
    <div ref={box} class="variations" role="group" tabIndex={0} aria-label={text.game.moves}>
      {plies.size > 0 ? after("") : <p class="muted">{pageText.analysis.empty}</p>}
    </div>
  );
}
