import "../study/record.css";
import "../ui/fields.css";
import "../ui/form.css";
import "./import.css";

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { explain, Refused } from "../../api/http";
import type { Imported, ImportedGame } from "../../model/types";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Messages";
import { BadGames } from "./GameList";
import { importFiles } from "./keeping";
import { latest, show } from "./latest";
import { LatestImport } from "./LatestImport";

const words = pageText.importing;
const MAX_BYTES = 6 * 2 ** 20;

/** What the last attempt could not read. */
type Refusal = Pick<Imported, "bad_games"> & { problem?: string };

interface Props {
  kind?: "plain" | "primary";
  onOpen: (game: ImportedGame) => void;
  /** For an import of one game, with a warning if it was not kept. Otherwise it is listed. */
  onOnlyGame?: (game: ImportedGame, warning: string) => void;
  onKept?: () => void;
}

export function ImportButton({ kind = "plain", onOpen, onOnlyGame, onKept }: Props) {
  const { path } = useLocation();
  const [open, setOpen] = useState(false);
  const [pasted, setPasted] = useState("");
  const [attempt, setAttempt] = useState<Refusal | "reading" | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const actions = useRef<HTMLDivElement>(null);
  const [reading, found] = [attempt === "reading", latest.value];
  const refusal = attempt === "reading" ? null : attempt;

  const choose = (game: ImportedGame) => {
    setOpen(false);
    onOpen(game);
  };
  const read = async (files: Blob[]) => {
    if (files.length === 0 || reading) return;
    setOpen(true);
    if (files.reduce((bytes, file) => bytes + file.size, 0) > MAX_BYTES) {
      setAttempt({ bad_games: [], problem: words.tooLarge });
      return;
    }
    setAttempt("reading");
    try {
      const { found, game, bad_games } = await importFiles(files);
      const isKept = "id" in found;
      if (isKept) onKept?.();
      setAttempt(bad_games.length ? { bad_games } : null);
      // A single game is opened at once, and leaves an earlier list alone.
      if (game && onOnlyGame && bad_games.length === 0) {
        setOpen(false);
        if (isKept) toast(pageText.collections.keptOne);
        onOnlyGame(game, isKept ? "" : `${pageText.collections.notKept} ${found.whyNot}`);
      } else show(found);
    } catch (error) {
      // A file with no good game is refused, with what is wrong in each.
      const bad_games = error instanceof Refused && (error.problem as Partial<Imported>).bad_games;
      setAttempt(bad_games ? { bad_games } : { bad_games: [], problem: explain(error) });
    }
  };
  // On a short screen, the outcome would be below the fold.
  const reveal = useCallback(() => actions.current?.scrollIntoView(), []);
  useEffect(() => {
    if (attempt) reveal();
  }, [attempt, open, reveal]);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void read(Array.from(event.dataTransfer.files));
      else setOpen(true);
    };
    addEventListener("dragover", onDrag);
    addEventListener("drop", onDrag);
    return () => {
      removeEventListener("dragover", onDrag);
      removeEventListener("drop", onDrag);
    };
  });

  return (
    <>
      <Button kind={kind} icon="upload" onPress={() => setOpen(true)}>
        {words.open}
      </Button>
      {open && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <label class="paste">
            <strong>{words.paste}</strong>
            <textarea
              class="input record"
              rows={3}
              spellcheck={false}
              autocapitalize="off"
              placeholder={words.example}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
            <small>{words.formats}</small>
          </label>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget }) => {
              void read(Array.from(currentTarget.files ?? []));
              // The same file may be chosen again once it is mended.
              currentTarget.value = "";
            }}
          />
          <div ref={actions} class="button-row">
            <Button unavailable={reading} onPress={() => picker.current?.click()}>
              {words.choose}
            </Button>
            <Button
              kind="primary"
              unavailable={reading || !pasted.trim()}
              onPress={() => read([new Blob([pasted])])}
            >
              {words.read}
            </Button>
          </div>
          {reading ? (
            <p class="reading muted" role="status">
              <span class="spinner" />
              {words.reading}
            </p>
          ) : refusal?.problem ? (
            <p class="form-problem" role="alert">
              {refusal.problem}
            </p>
          ) : (
            <BadGames games={refusal?.bad_games ?? []} />
          )}
          {found && !reading && <LatestImport found={found} onOpen={choose} onDrawn={reveal} />}
          {path !== "/imports" && (
            <a class="all-imports" href="/imports">
              {pageText.collections.title}
            </a>
          )}
        </Dialog>
      )}
    </>
  );
}
