import "./trouble.css";

import { useEffect, useState } from "preact/hooks";

import type { Connection } from "../../api/socket";
import { Icon } from "./Icon";
import { announce } from "./Messages";

interface Props {
  connection: Connection;
  title: string;
  detail: string;
}

/** Says why a live page stands still. */
export function TroubleBanner({ connection, title, detail }: Props) {
  useEffect(() => announce(`${title} ${detail}`), [title, detail]);
  return (
    <div class="toast trouble" data-connection={connection}>
      {connection === "paused" ? <Icon name="pause" /> : <span class="spinner" />}
      <p>
        <strong>{title}</strong> <span>{detail}</span>
      </p>
    </div>
  );
}

export function useOnline(): boolean {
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
