import type { ColourChoice as Chosen } from "../../model/types";
import { text } from "../../text";
import { Choice } from "../ui/fields";
import { Stone } from "../ui/Stone";

export const COLOUR_CHOICES = ["black", "random", "white"] as const;

export function ColourChoice(props: { value: Chosen; onChange: (colour: Chosen) => void }) {
  return (
    <Choice<Chosen>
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
      {...props}
    />
  );
}
