import { useEffect, useState } from "preact/hooks";

import { text } from "../text";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Messages";
import { isBetweenPeople } from "./people";
import type { Visit } from "./visit";

/** Why the room stands still. It blames the site or the player's network only where that is known. */
export function Trouble({ visit, reason }: { visit: Visit; reason: string | undefined }) {
  const [title, detail] = wording(visit, useOnline(), reason);
  useEffect(() => announce(`${title} ${detail}`), [title, detail]);
  return (
    <div class="toast trouble">
      {visit.connection === "paused" ? <Icon name="pause" /> : <span class="spinner" />}
      <p>
        <strong>{title}</strong> <span>{detail}</span>
      </p>
    </div>
  );
}

function wording({ room, connection }: Visit, online: boolean, reason?: string): [string, string] {
  const words = text.trouble;
  const live = isBetweenPeople(room) && room.game && !room.game.result;
  if (connection === "paused") return [words.ours, live ? words.clocksStopped : words.nothingLost];
  if (!online) return [words.offline, live ? words.clocksRun : words.nothingLost];
  return [words.reconnecting, reason ?? words.eitherSide];
}

function useOnline(): boolean {
  const [online, setOnline] = useState(navigator.onLine);
  useEffect(() => {
    const gone = new AbortController();
    for (const event of ["online", "offline"]) {
      addEventListener(event, () => setOnline(navigator.onLine), { signal: gone.signal });
    }
    return () => gone.abort();
  }, []);
  return online;
}
