import { useRef, useState } from "preact/hooks";

import { explain } from "../../api/http";
import { meeting } from "../../api/meeting";
import type { Schemas } from "../../model/types";
import { Choice } from "../../shared/ui/fields";
import { toast } from "../../shared/ui/Messages";
import { pageText } from "../../text/pages";

const words = pageText.friends;
const CHOICES = ["everyone", "accounts", "friends", "nobody"] as const;

type Circle = Schemas["Circle"];
type Who = Circle["challengers"];

/** Who may challenge the viewer. A choice shows at once, and goes back if it isn't stored. */
export function Challengers(props: { chosen: Who; onChosen: (circle: Circle) => void }) {
  const [pending, setPending] = useState<{ who: Who } | null>(null);
  // One at a time, since the arrow keys choose each on their way and the last must stand.
  const sending = useRef(Promise.resolve());
  const choose = (who: Who) => {
    if (who === "unknown") return;
    const choice = { who };
    setPending(choice);
    sending.current = sending.current
      .then(() => meeting.chooseChallengers({ challengers: who }))
      .then(props.onChosen, (error: unknown) => toast(explain(error), "problem"))
      .then(() => setPending((latest) => (latest === choice ? null : latest)));
  };
  return (
    <Choice<Who>
      legend={words.whoMay}
      layout="list"
      options={CHOICES.map((value) => ({ value, ...words.challengers[value] }))}
      value={pending?.who ?? props.chosen}
      onChange={choose}
    />
  );
}
