import "./setup.css";

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { NewRoom, Opening } from "../../model/types";
import { text } from "../../text";
import { OpeningChoice } from "../terms/OpeningChoice";
import { Dialog } from "../ui/Dialog";
import { useNewRoom } from "./newRoom";

interface Props {
  title: string;
  room: NewRoom;
  /** A position that was brought here. */
  opening: Opening | undefined;
  /** Why the game can't start as the form stands. It is shown once someone tries. */
  objection?: string | undefined;
  onClose: () => void;
  children: ComponentChildren;
}

/** A short form that ends in a new game. */
export function SetupDialog(props: Props) {
  const { title, room, objection, onClose, children } = props;
  const [opening, setOpening] = useState(props.opening ?? null);
  const { create, creating } = useNewRoom();
  const [tried, setTried] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    setTried(true);
    if (!objection) create({ ...room, opening });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="setup" onSubmit={submit}>
        {children}
        <OpeningChoice value={opening} onChange={setOpening} />
        {tried && objection && (
          <p class="form-problem" role="alert">
            {objection}
          </p>
        )}
        <button class="button primary" aria-busy={creating}>
          {text.home.start}
        </button>
      </form>
    </Dialog>
  );
}
