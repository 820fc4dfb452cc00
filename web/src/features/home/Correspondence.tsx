import { useState } from "preact/hooks";

import { me } from "../../api/session";
import type { Room } from "../../model/types";
import { PushSwitch } from "../../shared/push/PushSwitch";
import { Button } from "../../shared/ui/Button";
import { text } from "../../text";
import { Cards } from "./RoomLists";

const FEW = 6;

export const isOwed = ({ game }: Room) => game?.active_player === me.value?.id;

/** The viewer's games by days. The server puts those in which it is their turn first. */
export function Correspondence({ rooms }: { rooms: Room[] }) {
  const [showsAll, setShowsAll] = useState(false);
  if (rooms.length === 0) return null;
  const owed = rooms.filter(isOwed).length;
  const shown = showsAll ? rooms : rooms.slice(0, Math.max(FEW, owed));
  const title = text.terms.pool.correspondence;
  return (
    <section class="rooms" aria-label={title}>
      <h2>
        {title} <small>{text.pairing.yourTurnIn(owed)}</small>
      </h2>
      <Cards rooms={shown} />
      {shown.length < rooms.length && (
        <Button kind="quiet" onPress={() => setShowsAll(true)}>
          {text.pairing.showAll(rooms.length)}
        </Button>
      )}
      <div class="rooms-push">
        <PushSwitch />
      </div>
    </section>
  );
}
