import "./analysis.css";

import { useCallback, useMemo, useState } from "preact/hooks";

import { records } from "../../api/records";
import type { Format, ImportedGame } from "../../model/types";
import { Board, focusBoard } from "../../shared/board/Board";
import { useMoveSound } from "../../shared/game/useMoveSound";
import { legalMoves, type Position, replay, squaresOf, writePosition } from "../../model/reversi";
import { ExportButton } from "../../shared/study/Export";
import { reviewLink, unusualStart } from "../../shared/study/link";
import { checkMove, narrate, useNarration } from "../../shared/study/narration";
import { PlayFromHere } from "../../shared/study/PlayFromHere";
import { Steps } from "../../shared/study/Steps";
import { Study } from "../../shared/study/Study";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { announce } from "../../shared/ui/Messages";
import { factsOf, leftOutOf } from "../../shared/imports/facts";
import { ImportButton } from "../../shared/imports/Import";
import { givenIn, isRewritten, linkTo, recordOf, sheetOf } from "../../shared/study/sheet";
import {
  pathOf,
  plant,
  promote,
  prune,
  restore,
  sidestep,
  type Tree,
  visit,
} from "../../shared/study/tree";
import { useValues } from "../../shared/study/useValues";
import { ShareButton } from "../../shared/game/Share";
import { Choice } from "../../shared/ui/fields";
import { BestLines } from "./BestLines";
import { DrillButton } from "./DrillButton";
import { Editor } from "./Editor";
import { Explorer } from "./Explorer";
import { mirrored, turned } from "./turning";
import { useSheet } from "./useSheet";
import { Variations } from "./Variations";
import { Verdict } from "./Verdict";

const words = pageText.analysis;

/** A board to try moves on. At /explorer, the explorer takes the place of its lines. */
export function AnalysisPage() {
  const { sheet, setSheet, openSheet, exploring, setExploring } = useSheet();
  const { tree, beforeDeletions } = sheet;
  const [path, start] = [pathOf(tree), unusualStart(sheet.start)];
  const plies = useMemo(() => replay(squaresOf(path), sheet.start), [path, sheet.start]);
  const last = plies.at(-1);
  const position = last?.position ?? sheet.start;
  const weighed = useValues(start, path, true);
  useNarration(narrate(last, tree.shown));
  useMoveSound(plies);

  const record = useMemo(() => recordOf(sheet), [sheet]);
  const facts = factsOf({ ...sheet, result: record.result ?? null });
  // A variation is not what the players played.
  const isTheGame = tree.line === (sheet.played ?? tree.line);
  const review = reviewLink({
    ...(isTheGame && sheet),
    start: sheet.start,
    lines: [tree.line],
    given: givenIn(sheet, tree.line),
  });

  const change = (tree: Tree) => setSheet({ ...sheet, tree });
  const playOn = (moves: string) => change(visit(tree, path + moves));
  const remove = () => {
    setSheet({ ...sheet, tree: prune(tree), beforeDeletions: [...(beforeDeletions ?? []), tree] });
    announce(words.removed);
  };
  const undo = () => {
    const [before, earlier = []] = [beforeDeletions?.at(-1), beforeDeletions?.slice(0, -1)];
    if (before) setSheet({ ...sheet, tree: restore(tree, before), beforeDeletions: earlier });
  };
  const open = (game: ImportedGame, warning = "") =>
    openSheet({ ...sheetOf(game), problem: `${warning} ${leftOutOf([game])}`.trim() || undefined });
  const write = useCallback(
    (format: Format) => records.exportLine({ ...record, format }),
    [record],
  );
  const [editing, setEditing] = useState(false);
  const stopEditing = useCallback(() => {
    setEditing(false);
    requestAnimationFrame(focusBoard);
  }, []);
  const setUp = (edited: Position) => {
    stopEditing();
    if (writePosition(edited) === writePosition(position)) return;
    openSheet({ start: edited, tree: plant([""], ""), black: "", white: "" });
  };
  if (editing) return <Editor from={position} onDone={setUp} onCancel={stopEditing} />;

  const board = (
    <Board
      cells={position.board}
      last={last?.square}
      legal={legalMoves(position)}
      mover={position.toMove}
      values={weighed.analysis?.values}
      onPick={(square) => checkMove(position, square) && playOn(square)}
    />
  );

  return (
    <Study
      title={exploring ? text.explorer.title : words.title}
      position={position}
      who={(colour) => ({ name: sheet[colour] })}
      dial={{ label: text.game.moveNumber, value: tree.shown }}
      board={board}
    >
      {sheet.problem && (
        <div class="prompt" role="alert">
          <p>{sheet.problem}</p>
        </div>
      )}
      <Steps
        shown={tree.shown}
        length={tree.line.length / 2}
        goTo={(shown) => change({ ...tree, shown })}
        onJump={(by) => change(sidestep(tree, by))}
      />
      <div class="panel-tabs">
        <Choice
          legend={words.shown}
          options={[
            { value: false, label: text.game.moves },
            { value: true, label: text.explorer.title },
          ]}
          value={exploring}
          onChange={setExploring}
        />
      </div>
      <Verdict position={position} last={last} weighed={weighed} review={review}>
        {!exploring && <BestLines position={position} weighed={weighed} onPlay={playOn} />}
      </Verdict>
      {facts && <small class="record-facts">{facts}</small>}
      {exploring ? (
        <div class="explorer-slot">
          <Explorer start={start} path={path} values={weighed.analysis?.values} onPlay={playOn} />
        </div>
      ) : (
        <div class="moves-slot tall">
          <Variations
            start={sheet.start}
            tree={tree}
            given={sheet.played?.slice(0, 2 * (sheet.given ?? 0)) ?? ""}
            onPick={(path) => change(visit(tree, path))}
          />
        </div>
      )}
      <div class="button-row tools many">
        {!exploring && (
          <>
            <Button
              icon="up"
              unavailable={tree.line === tree.lines[0]}
              onPress={() => change(promote(tree))}
            >
              {words.promote}
            </Button>
            <Button icon="close" unavailable={tree.shown === 0} onPress={remove}>
              {words.remove}
            </Button>
            <Button icon="undo" single unavailable={!beforeDeletions?.length} onPress={undo}>
              {words.undoRemove}
            </Button>
            <Button icon="board" onPress={() => setEditing(true)}>
              {pageText.editor.open}
            </Button>
            <ImportButton onOpen={open} onOnlyGame={open} />
            <ExportButton
              name="analysis"
              hasStart={start !== null}
              hasMore={tree.lines.length > 1 || sheet.played !== undefined}
              caution={isRewritten(sheet) ? words.rewritten : undefined}
              write={write}
            />
            <ShareButton path={linkTo(sheet)} about={pageText.study.shareMove(tree.shown)} />
            {tree.line && (
              <a class="button" href={review}>
                <Icon name="graph" />
                {words.review}
              </a>
            )}
          </>
        )}
        <Button icon="turn" onPress={() => setSheet(turned(sheet))}>
          {words.turn}
        </Button>
        <Button icon="mirror" onPress={() => setSheet(mirrored(sheet))}>
          {words.mirror}
        </Button>
        <PlayFromHere start={sheet.start} moves={squaresOf(path)} />
        <DrillButton start={start} plies={plies} />
      </div>
      {!exploring && <small class="keys-note">{words.keys}</small>}
    </Study>
  );
}
