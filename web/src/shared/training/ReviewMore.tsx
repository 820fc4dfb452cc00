import { useEffect, useRef, useState } from "preact/hooks";

import { explain } from "../../api/http";
import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";
import { announce, toast } from "../ui/Messages";

const words = pageText.insights;
/** Half of what a player may ask for in ten minutes. */
const AT_ONCE = 5;
const POLL_MS = 1000;

/** Has some of the player's games reviewed, one after another, while the page is open. */
export function ReviewMore({ games, onMade }: { games: string[]; onMade: () => void }) {
  const [progress, setProgress] = useState<string>();
  const here = useRef(true);
  useEffect(() => () => void (here.current = false), []);
  const wanted = games.slice(0, AT_ONCE);
  const review = async () => {
    try {
      for (const [i, id] of wanted.entries()) {
        setProgress(words.reviewing(i + 1, wanted.length));
        while (here.current && !(await asPlayer(() => learning.makeReview(id))).complete) {
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        }
      }
      if (here.current) announce(words.reviewed);
    } catch (error) {
      toast(explain(error), "problem");
    }
    setProgress(undefined);
    onMade();
  };
  if (wanted.length === 0) return null;
  return (
    <Button icon="graph" onPress={review}>
      {progress ?? words.reviewMore(wanted.length)}
    </Button>
  );
}
