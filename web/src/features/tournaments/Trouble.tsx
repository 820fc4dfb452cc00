import { ended } from "../../api/session";
import { TroubleBanner, useOnline } from "../../shared/ui/TroubleBanner";
import { text } from "../../text";
import { tournamentText } from "../../text/tournaments";
import type { Feed } from "./feed";

/** Why the page stands still. */
export function Trouble({ feed }: { feed: Feed }) {
  const online = useOnline();
  const trouble = feed.trouble.value ?? (feed.error.value ? "lost" : null);
  if (!trouble || ended.value) return null;
  const { ours, offline, reconnecting } = text.trouble;
  const title = trouble === "paused" ? ours : online ? reconnecting : offline;
  return <TroubleBanner connection={trouble} title={title} detail={tournamentText.page.stale} />;
}
