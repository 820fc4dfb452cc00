import { type ColourChoice, type Level, LEVELS, type Opening } from "../../model/types";
import { Stone } from "../ui/Stone";
import { text } from "../../text";
import { Choice } from "../ui/fields";
import { preference } from "../../model/preference";
import { SetupDialog } from "./SetupDialog";

const COLOUR_CHOICES = ["black", "random", "white"] as const;

const level = preference<Level>("level", ["normal", ...LEVELS]);
const colour = preference<ColourChoice>("colour", COLOUR_CHOICES);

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
      <Choice
        legend={text.home.yourColour}
        options={COLOUR_CHOICES.map((value) => ({
          value,
          label: (
            <>
              <Stone colour={value} />
              {value === "random" ? text.home.random : text.colour[value]}
            </>
          ),
        }))}
        value={colour.value}
        onChange={(value) => (colour.value = value)}
      />
    </SetupDialog>
  );
}
