import { signal } from "@preact/signals";

import type { Colour, Opening } from "../../model/types";
import { Stone } from "../ui/Stone";
import { COLOURS } from "../../model/reversi";
import { text } from "../../text";
import { SetupDialog } from "./SetupDialog";

const typed = { black: signal(""), white: signal("") };

export function LocalDialog({ opening, onClose }: { opening?: Opening; onClose: () => void }) {
  const name = (colour: Colour) =>
    typed[colour].value.replace(/\s+/g, " ").trim() || text.colour[colour];
  const folded = (colour: Colour) => name(colour).normalize("NFKC").toLowerCase();
  return (
    <SetupDialog
      title={text.home.local}
      room={{ mode: "local", names: { black: name("black"), white: name("white") } }}
      objection={folded("black") === folded("white") ? text.home.sameName : undefined}
      opening={opening}
      onClose={onClose}
    >
      {COLOURS.map((colour) => (
        <label key={colour} class="player-name">
          <Stone colour={colour} />
          <input
            class="input"
            dir="auto"
            maxLength={24}
            autocomplete="off"
            aria-label={text.home.nameOf(colour)}
            placeholder={text.home.nameOf(colour)}
            value={typed[colour].value}
            onInput={({ currentTarget }) => (typed[colour].value = currentTarget.value)}
          />
        </label>
      ))}
      <small>{text.home.localNote}</small>
    </SetupDialog>
  );
}
