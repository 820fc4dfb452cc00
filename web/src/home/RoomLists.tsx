import "./rooms.css";

import { useEffect, useState } from "preact/hooks";

import { api } from "../api/http";
import { identify } from "../api/session";
import type { Room, Rooms } from "../api/types";
import { text } from "../text";
import { Button } from "../ui/Button";
import { RoomCard } from "./RoomCard";

const REFRESH_MS = 10_000;

type Listing = Room[] | "loading" | "failed";

/** A list that stays fresh while the tab is in view, and outlasts a failed refresh. */
function useListing(load: () => Promise<Rooms>): Listing {
  const [listing, setListing] = useState<Listing>("loading");
  useEffect(() => {
    const refresh = () => {
      if (document.hidden) return;
      identify()
        .then(load)
        .then(
          ({ rooms }) => setListing(rooms),
          () => setListing((known) => (known === "loading" ? "failed" : known)),
        );
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", refresh);
    };
  }, [load]);
  return listing;
}

export function MyRooms() {
  const listing = useListing(api.myRooms);
  if (typeof listing === "string" || listing.length === 0) return null;
  return (
    <section class="rooms mine" aria-label={text.home.mine}>
      <h2>{text.home.mine}</h2>
      <Cards rooms={listing} />
    </section>
  );
}

export function PublicRooms({ onOpenOne }: { onOpenOne: () => void }) {
  const listing = useListing(api.publicRooms);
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

function Cards({ rooms }: { rooms: Room[] }) {
  return (
    <ul>
      {rooms.map((room) => (
        <li key={room.id}>
          <RoomCard room={room} />
        </li>
      ))}
    </ul>
  );
}
