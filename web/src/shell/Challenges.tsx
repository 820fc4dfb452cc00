import { useCallback, useRef } from "preact/hooks";

import { openChallenges } from "../api/challenges";
import { useAnswer } from "../api/useAnswer";
import { Icon } from "../shared/ui/Icon";
import { text } from "../text";

/** The header's button for challenges. Its code is fetched when the viewer first has one. */
export function Challenges({ viewer }: { viewer: string }) {
  const [newest] = openChallenges.value;
  const isWanted = (useRef({ once: false }).current.once ||= newest !== undefined);
  const { answer, error } = useAnswer(
    useCallback(async () => (isWanted ? import("../features/challenges/Inbox") : null), [isWanted]),
  );
  if (answer) return <answer.Inbox key={viewer} viewer={viewer} />;
  // After a deploy its files are gone, and going to a page fetches the new ones.
  return error && newest ? (
    <a class="icon-button" href={`/c/${newest.id}`} aria-label={text.site.challenges}>
      <Icon name="swords" />
    </a>
  ) : null;
}
