import type { Person } from "../../model/types";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";
import type { Circle } from "./useCircle";

const words = pageText.friends;

/** For a blocked player it only unblocks, so that a block never ends unawares. */
export function FollowButton({ player, circle }: { player: Person; circle: Circle }) {
  const tie = circle.has(player, "block") ? "block" : "follow";
  const isTied = circle.has(player, tie);
  const isFollower = circle.answer?.followers.some(({ id }) => id === player.id);
  const undo = { block: words.unblock, follow: words.unfollow };
  return (
    <Button single onPress={() => circle.set(player, tie, !isTied)}>
      {isTied ? undo[tie] : isFollower ? words.followBack : words.follow}
    </Button>
  );
}
