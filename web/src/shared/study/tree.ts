/**
 * A tree of variations, kept as the transcripts of its branches with the main line first.
 * No branch is the beginning of another. A path is the transcript that leads to one position.
 */

export interface Tree {
  lines: string[];
  /** The branch that stepping follows. */
  line: string;
  /** How many of its moves are on the board. */
  shown: number;
}

export const pathOf = ({ line, shown }: Tree): string => line.slice(0, 2 * shown);
export const parentOf = (path: string): string => path.slice(0, -2);

export function plant(lines: string[], path: string): Tree {
  const distinct = [...new Set(lines)];
  // A line gives its place to the first one that goes on from it.
  const longest = (line: string): string => {
    const longer = distinct.find((other) => other !== line && other.startsWith(line));
    return longer === undefined ? line : longest(longer);
  };
  const kept = [...new Set(distinct.map(longest))];
  return {
    lines: kept,
    line: kept.find((line) => line.startsWith(path)) ?? "",
    shown: path.length / 2,
  };
}

/** The paths one move on, the main one first. */
export function branches({ lines }: Tree, path: string): string[] {
  const longer = lines.filter((line) => line !== path && line.startsWith(path));
  return [...new Set(longer.map((line) => line.slice(0, path.length + 2)))];
}

/** Goes to a path, and adds it if it is new. */
export function visit(tree: Tree, path: string): Tree {
  if (tree.line.startsWith(path)) return { ...tree, shown: path.length / 2 };
  return plant([...tree.lines.map((line) => (path.startsWith(line) ? path : line)), path], path);
}

/** Goes to another move that was tried in place of the last. */
export function sidestep(tree: Tree, by: number): Tree {
  if (tree.shown === 0) return tree;
  const path = pathOf(tree);
  const others = branches(tree, parentOf(path));
  return visit(tree, others.at((others.indexOf(path) + by) % others.length) ?? path);
}

export function promote(tree: Tree): Tree {
  return plant([tree.line, ...tree.lines], pathOf(tree));
}

/** Deletes the last move on the board, and all that follows it. */
export function prune(tree: Tree): Tree {
  const path = pathOf(tree);
  const parent = parentOf(path);
  const kept = tree.lines.filter((line) => !line.startsWith(path));
  const heir = kept.find((line) => line.startsWith(parent)) ?? parent;
  return plant(
    tree.lines.map((line) => (line.startsWith(path) ? heir : line)),
    parent,
  );
}

/** Takes back a deletion. Whatever was added since stays. */
export function restore(tree: Tree, before: Tree): Tree {
  return { ...plant([...before.lines, ...tree.lines], before.line), shown: before.shown };
}
