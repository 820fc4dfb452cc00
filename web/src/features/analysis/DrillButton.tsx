import { useState } from "preact/hooks";

import { explain } from "../../api/http";
import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { COLOURS, type Ply } from "../../model/reversi";
import type { Colour } from "../../model/types";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { toast } from "../../shared/ui/Messages";
import { pageText } from "../../text/pages";

const words = pageText.drills;

/** Makes the moves on the board an opening to drill. */
export function DrillButton({ start, plies }: { start: string | null; plies: Ply[] }) {
  const [step, setStep] = useState<"asking" | "added" | null>(null);
  const moves = plies.map(({ square }) => square);
  const add = (colour: Colour) =>
    asPlayer(() => learning.addDrill({ start, moves, colour })).then(
      () => setStep("added"),
      (error: unknown) => toast(explain(error), "problem"),
    );
  const ask = () => (moves.length > 0 ? setStep("asking") : toast(words.playFirst, "problem"));
  const sides = COLOURS.filter((colour) => plies.some((ply) => ply.colour === colour));
  return (
    <>
      <Button icon="repeat" onPress={ask}>
        {words.add}
      </Button>
      {step && (
        <Dialog title={words.add} onClose={() => setStep(null)}>
          <p>{moves.join(" ")}</p>
          <p class="muted" role="status">
            {step === "asking" ? words.addDetail : words.added}
          </p>
          <div class="button-row">
            {step === "asking" ? (
              sides.map((colour) => (
                <Button key={colour} kind="primary" onPress={() => add(colour)}>
                  {words.as(colour)}
                </Button>
              ))
            ) : (
              <a class="button primary" href="/drills">
                {words.all}
              </a>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
