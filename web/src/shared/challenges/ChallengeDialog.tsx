import "./dialog.css";

import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { newCommandId } from "../../api/http";
import { meeting } from "../../api/meeting";
import { me } from "../../api/session";
import type { Person, Schemas } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { nameOf } from "../players/people";
import { ColourChoice } from "../setup/ColourChoice";
import { nearestPool } from "../terms/nearest";
import { OpeningChoice } from "../terms/OpeningChoice";
import { TimeChoice } from "../terms/TimeChoice";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { Form } from "../ui/Form";
import type { Wish } from "./wish";

const words = pageText.challenge;

/** What was last sent from this tab, apart from a position, which is for one game. */
let usual: Wish = {
  turn_seconds: null,
  clock: { initial: 300, increment: 0 },
  days: null,
  opening: null,
  rated: false,
  colour: "random",
};

interface Props {
  to: Person | null;
  initial?: Partial<Wish>;
  onClose: () => void;
}

export function ChallengeDialog({ to, initial, onClose }: Props) {
  const { route } = useLocation();
  // The id is the same for each try at the same terms, so that a lost answer makes no second one.
  const [{ wish, id }, setDraft] = useState(() => draft({ ...usual, ...initial }));
  const choose = (changes: Partial<Wish>) => setDraft(draft({ ...wish, ...changes }));
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);

  const unrated = whyUnrated(wish, to);
  const rated = wish.rated && !unrated;
  const send = async () => {
    const colour = rated ? "random" : wish.colour;
    const body = { ...wish, rated, colour, to: to?.id, command_id: id };
    const made = await meeting.challenge(body as Schemas["NewChallenge"]);
    usual = { ...wish, opening: wish.opening === "xot" ? "xot" : null };
    if (!isOpen.current) return;
    onClose();
    route(`/c/${made.id}`);
  };

  return (
    <Dialog title={to ? words.to(nameOf(to)) : words.byLink} onClose={onClose}>
      <Form submit={to ? words.send : words.makeLink} blame={{}} onSubmit={send}>
        <TimeChoice value={wish} onChange={choose} />
        <OpeningChoice value={wish.opening} onChange={(opening) => choose({ opening })} />
        <div class="stakes">
          {!unrated && (
            <Choice
              legend={words.stakes}
              options={[
                { value: false, label: text.terms.casual },
                { value: true, label: text.terms.rated },
              ]}
              value={rated}
              onChange={(rated) => choose({ rated })}
            />
          )}
          <small role="status">
            {rated ? words.countsIn(text.terms.pool[nearestPool(wish, wish.opening)]) : unrated}
          </small>
        </div>
        {!rated && <ColourChoice value={wish.colour} onChange={(colour) => choose({ colour })} />}
      </Form>
    </Dialog>
  );
}

function draft(wish: Wish) {
  return { wish, id: newCommandId() };
}

function whyUnrated({ opening }: Wish, to: Person | null): string | null {
  if (me.value?.guest !== false || to?.guest) return words.unrated.guest;
  if (to && to.bot !== me.value.bot) return words.unrated.bot;
  return opening && opening !== "xot" ? words.unrated.position : null;
}
