import { useState } from "preact/hooks";

import { type Position, positionAfter } from "../../model/reversi";
import type { Opening } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { ChallengeButton } from "../challenges/ChallengeButton";
import { ComputerDialog } from "../setup/ComputerDialog";
import { LocalDialog } from "../setup/LocalDialog";
import { useNewRoom } from "../setup/newRoom";
import { OpeningNote } from "../terms/OpeningChoice";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Messages";
import { unusualStart } from "./link";

const words = pageText.study;

/** Starts a new game in which these moves are given. */
export function PlayFromHere({ start, moves }: { start: Position; moves: string[] }) {
  const [step, setStep] = useState<"asking" | "computer" | "local" | null>(null);
  const { create, creating } = useNewRoom();
  const written = unusualStart(start);
  const opening: Opening = written ? { start: written, moves } : moves.length > 0 ? moves : null;
  const ask = () =>
    positionAfter(moves, start).toMove ? setStep("asking") : toast(words.nothingToPlay, "problem");
  const close = () => setStep(null);
  return (
    <>
      <Button icon="play" onPress={ask}>
        {words.playFromHere}
      </Button>
      {step === "asking" && (
        <Dialog title={words.playFromHere} onClose={close}>
          <div class="setup">
            <OpeningNote opening={opening} />
            <Button icon="chip" onPress={() => setStep("computer")}>
              {text.home.computer}
            </Button>
            <Button
              icon="people"
              unavailable={creating}
              onPress={() => create({ mode: "online", opening })}
            >
              {text.home.friend}
            </Button>
            <ChallengeButton icon="swords" to={null} initial={{ opening }}>
              {pageText.challenge.byLink}
            </ChallengeButton>
            <Button icon="screen" onPress={() => setStep("local")}>
              {text.home.local}
            </Button>
          </div>
        </Dialog>
      )}
      {step === "computer" && (
        <ComputerDialog title={text.home.computer} opening={opening} onClose={close} />
      )}
      {step === "local" && <LocalDialog opening={opening} onClose={close} />}
    </>
  );
}
