import { type Level, LEVELS, type Opening } from "../../model/types";
import { text } from "../../text";
import { Choice } from "../ui/fields";
import { preference } from "../../model/preference";
import { COLOUR_CHOICES, ColourChoice } from "./ColourChoice";
import { SetupDialog } from "./SetupDialog";

const level = preference<Level>("level", ["normal", ...LEVELS]);
const colour = preference("colour", COLOUR_CHOICES);

interface Props {
  title: string;
  opening?: Opening;
  onClose: () => void;
}

export function ComputerDialog({ title, opening, onClose }: Props) {
  return (
    <SetupDialog
      title={title}
      room={{ mode: "computer", level: level.value, colour: colour.value }}
      opening={opening}
      onClose={onClose}
    >
      <Choice
        legend={text.home.level}
        layout="list"
        options={LEVELS.map((value, weaker) => ({
          value,
          label: (
            <>
              <span class="strength" style={{ "--steps": weaker + 1 }} />
              {text.level[value]}
            </>
          ),
          detail: text.home.levelDetail[value],
        }))}
        value={level.value}
        onChange={(value) => (level.value = value)}
      />
      <ColourChoice value={colour.value} onChange={(value) => (colour.value = value)} />
    </SetupDialog>
  );
}
