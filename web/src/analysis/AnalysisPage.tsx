import "./analysis.css";

import { useCallback, useMemo } from "preact/hooks";

import { api } from "../api/http";
import type { Colour, Format, ImportedGame } from "../api/types";
import { Board } from "../board/Board";
import { Dial, Side } from "../game/Side";
import { useMoveSound } from "../game/useMoveSound";
import { countDiscs, legalMoves, replay, squaresOf } from "../rules/reversi";
import { ExportButton } from "../study/Export";
import { unusualStart } from "../study/link";
import { checkMove, narrate, useNarration } from "../study/narration";
import { Steps } from "../study/Steps";
import { Study } from "../study/Study";
import { text } from "../text";
import { Button } from "../ui/Button";
import { ImportButton } from "./Import";
import { pathOf, promote, prune, sidestep, type Tree, visit } from "./tree";
import { readSheet, useSheet } from "./useSheet";
import { useValues } from "./useValues";
import { Variations } from "./Variations";
import { Verdict } from "./Verdict";

const words = text.analysis;

export function AnalysisPage() {
  const { sheet, setSheet, openSheet } = useSheet();
  const { tree, black, white } = sheet;
  const [path, start] = [pathOf(tree), unusualStart(sheet.start)];
  const plies = useMemo(() => replay(squaresOf(path), sheet.start), [path, sheet.start]);
  const last = plies.at(-1);
  const position = last?.position ?? sheet.start;
  const weighed = useValues(start, path);
  useNarration(narrate(last, tree.shown));
  useMoveSound(plies);

  const change = (tree: Tree) => setSheet({ ...sheet, tree });
  const open = (game: ImportedGame) =>
    openSheet(
      readSheet({
        moves: game.moves.join(""),
        start: game.start ?? "",
        black: game.black,
        white: game.white,
      }),
    );
  const write = useCallback(
    (format: Format) =>
      api.exportLine({ format, start, moves: squaresOf(tree.line), black, white }),
    [start, tree.line, black, white],
  );
  const side = (colour: Colour) => (
    <Side
      colour={colour}
      discs={countDiscs(position.board)[colour]}
      toMove={position.toMove === colour}
      player={undefined}
      name={sheet[colour]}
      linked={false}
      facts={[]}
    />
  );
  const board = (
    <Board
      cells={position.board}
      last={last?.square}
      legal={legalMoves(position)}
      mover={position.toMove}
      values={weighed.analysis?.values}
      onPick={(square) => checkMove(position, square) && change(visit(tree, path + square))}
    />
  );

  return (
    <Study
      title={words.title}
      side={side}
      dial={<Dial label={text.game.moveNumber} value={tree.shown} />}
      board={board}
    >
      {sheet.problem && (
        <div class="prompt" role="alert">
          <p>{sheet.problem}</p>
        </div>
      )}
      <Verdict position={position} last={last} weighed={weighed} />
      <Steps
        shown={tree.shown}
        length={tree.line.length / 2}
        goTo={(shown) => change({ ...tree, shown })}
        onJump={(by) => change(sidestep(tree, by))}
      />
      <div class="moves-slot tall">
        <Variations start={sheet.start} tree={tree} onPick={(path) => change(visit(tree, path))} />
      </div>
      <div class="button-row tools pairs">
        <Button
          icon="up"
          unavailable={tree.line === tree.lines[0]}
          onPress={() => change(promote(tree))}
        >
          {words.promote}
        </Button>
        <Button icon="close" unavailable={tree.shown === 0} onPress={() => change(prune(tree))}>
          {words.remove}
        </Button>
        <ImportButton onOpen={open} />
        <ExportButton name="analysis" hasStart={start !== null} write={write} />
      </div>
      <small class="keys-note">{words.keys}</small>
    </Study>
  );
}
