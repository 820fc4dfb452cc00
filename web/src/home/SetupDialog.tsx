import type { ComponentChildren } from "preact";

import type { NewRoom } from "../api/types";
import { text } from "../text";
import { Dialog } from "../ui/Dialog";
import { useNewRoom } from "./newRoom";

interface Props {
  title: string;
  room: NewRoom;
  onClose: () => void;
  children: ComponentChildren;
}

/** A short form that ends in a new game. */
export function SetupDialog({ title, room, onClose, children }: Props) {
  const { create, creating } = useNewRoom();
  const submit = (event: Event) => {
    event.preventDefault();
    create(room);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="setup" onSubmit={submit}>
        {children}
        <button class="button primary" aria-busy={creating}>
          {text.home.start}
        </button>
      </form>
    </Dialog>
  );
}
