import { useState } from "preact/hooks";

import type { Person } from "../../model/types";
import { PlayerSearch } from "../../shared/friends/PlayerSearch";
import { PlayerName } from "../../shared/players/PlayerName";
import { IconButton } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { pageText } from "../../text/pages";

/** For an opponent who has not been on any page of the history so far. */
export function FindOpponent({ onFound }: { onFound: (player: Person) => void }) {
  const [isOpen, setOpen] = useState(false);
  const title = pageText.friends.findOpponent;
  const choose = (player: Person) => {
    setOpen(false);
    onFound(player);
  };
  const row = (player: Person) => (
    <li key={player.id}>
      <button type="button" class="found-opponent" onClick={() => choose(player)}>
        <PlayerName player={player} linked={false} />
      </button>
    </li>
  );
  return (
    <>
      <IconButton icon="search" label={title} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <PlayerSearch row={row} />
        </Dialog>
      )}
    </>
  );
}
