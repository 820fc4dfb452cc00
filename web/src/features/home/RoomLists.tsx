import "./rooms.css";

import type { Room } from "../../model/types";
import { isBetweenPeople, isProvisional } from "../../shared/players/people";
import { text } from "../../text";
import { Button } from "../../shared/ui/Button";
import { Discard } from "./Discard";
import { RoomCard } from "./RoomCard";
import { type Listing, PUBLIC_ROOMS, useListing } from "./useListing";

interface Props {
  rooms: Room[];
  /** Given where the rooms are the viewer's own. */
  onDiscarded?: (() => void) | undefined;
}

export function Shelf({ title, rooms, onDiscarded }: Props & { title: string }) {
  if (rooms.length === 0) return null;
  return (
    <section class="rooms" aria-label={title}>
      <h2>{title}</h2>
      <Cards rooms={rooms} onDiscarded={onDiscarded} />
      {rooms.some(({ game }) => game && isProvisional(game)) && (
        <small>{text.rating.provisionalNote}</small>
      )}
    </section>
  );
}

export function PublicRooms({ onOpenOne }: { onOpenOne: () => void }) {
  const [listing] = useListing(PUBLIC_ROOMS);
  if (typeof listing === "string") return <CasualRooms listing={listing} onOpenOne={onOpenOne} />;
  return (
    <>
      <Shelf title={text.home.live} rooms={listing.filter(({ mode }) => mode === "ranked")} />
      <CasualRooms
        listing={listing.filter(({ mode }) => mode !== "ranked")}
        onOpenOne={onOpenOne}
      />
    </>
  );
}

function CasualRooms({ listing, onOpenOne }: { listing: Listing; onOpenOne: () => void }) {
  const words = text.home;
  return (
    <section class="rooms" aria-label={words.public}>
      <h2>{words.public}</h2>
      {listing === "loading" ? (
        <div class="no-rooms" role="status">
          <p class="muted">{words.loading}</p>
          <span class="spinner" />
        </div>
      ) : listing === "failed" ? (
        <div class="no-rooms">
          <p>
            <strong>{words.publicFailed}</strong> <small>{words.publicFailedDetail}</small>
          </p>
        </div>
      ) : listing.length === 0 ? (
        <div class="no-rooms">
          <p>
            <strong>{words.noPublic}</strong> <small>{words.noPublicDetail}</small>
          </p>
          <Button icon="plus" onPress={onOpenOne}>
            {words.openPublic}
          </Button>
        </div>
      ) : (
        <Cards rooms={listing} />
      )}
    </section>
  );
}

export function Cards({ rooms, onDiscarded }: Props) {
  return (
    <ul>
      {rooms.map((room) => (
        <li key={room.id} class="card">
          <RoomCard room={room} />
          {onDiscarded && !isBetweenPeople(room) && <Discard room={room} onDone={onDiscarded} />}
        </li>
      ))}
    </ul>
  );
}
