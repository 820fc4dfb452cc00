import "../ui/fields.css";
import "../ui/form.css";
import "./import.css";

import { useEffect, useRef, useState } from "preact/hooks";

import { explain, Refused } from "../api/http";
import { records } from "../api/records";
import { asPlayer } from "../api/session";
import type { Imported, ImportedGame } from "../api/types";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { BadGames, GameList, type Search } from "./GameList";

const words = text.importing;
const MAX_BYTES = 2 ** 20;
const WHOLE_LIST: Search = { words: "", page: 1 };

/** What was pasted, read and searched for outlives the dialog, so that the next game is near. */
export function ImportButton({ onOpen }: { onOpen: (game: ImportedGame) => void }) {
  const [open, setOpen] = useState(false);
  const [pasted, setPasted] = useState("");
  const [outcome, setOutcome] = useState<Imported | { problem: string } | "reading" | null>(null);
  const [search, setSearch] = useState(WHOLE_LIST);
  const picker = useRef<HTMLInputElement>(null);
  const actions = useRef<HTMLDivElement>(null);
  const reading = outcome === "reading";

  const choose = (game: ImportedGame) => {
    setOpen(false);
    onOpen(game);
  };
  const read = async (file: Blob | undefined) => {
    if (!file || reading) return;
    setOpen(true);
    if (file.size > MAX_BYTES) {
      setOutcome({ problem: words.tooLarge });
      return;
    }
    setOutcome("reading");
    try {
      const found = await asPlayer(() => records.importGames(file));
      const [first, second] = found.games;
      setOutcome(found);
      setSearch(WHOLE_LIST);
      if (first && !second && found.bad_games.length === 0) choose(first);
    } catch (error) {
      // A file with no good game is refused, with what is wrong in each.
      const bad_games = error instanceof Refused && (error.problem as Partial<Imported>).bad_games;
      setOutcome(bad_games ? { games: [], bad_games } : { problem: explain(error) });
    }
  };
  // On a short screen, the outcome would be below the fold.
  useEffect(() => {
    if (outcome) actions.current?.scrollIntoView();
  }, [outcome]);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void read(event.dataTransfer.files[0]);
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
      <Button icon="upload" onPress={() => setOpen(true)}>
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
            hidden
            onChange={({ currentTarget }) => {
              void read(currentTarget.files?.[0]);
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
              onPress={() => read(new Blob([pasted]))}
            >
              {words.read}
            </Button>
          </div>
          {reading ? (
            <p class="reading muted" role="status">
              <span class="spinner" />
              {words.reading}
            </p>
          ) : outcome && "problem" in outcome ? (
            <p class="form-problem" role="alert">
              {outcome.problem}
            </p>
          ) : (
            outcome && (
              <>
                <BadGames games={outcome.bad_games} />
                <GameList
                  games={outcome.games}
                  search={search}
                  onSearch={setSearch}
                  onOpen={choose}
                />
              </>
            )
          )}
        </Dialog>
      )}
    </>
  );
}
