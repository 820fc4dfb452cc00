import { PendingPage } from "../../shared/ui/Page";
import { tournamentText } from "../../text/tournaments";
import type { Feed } from "./feed";

const { missing, missingDetail } = tournamentText.page;

/** In place of a tournament that has not come. */
export function Pending({ feed }: { feed: Feed }) {
  const asked = { answer: null, error: feed.error.value, loading: true, reload: () => feed.look() };
  return <PendingPage asked={asked} missing={{ title: missing, detail: missingDetail }} />;
}
