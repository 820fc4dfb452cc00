import type { Room } from "../../model/types";
import { ReportButton } from "../../shared/conduct/ReportButton";
import { contestant } from "../../shared/players/people";

/** With the game, unless someone here has no part in it. */
export function ReportInRoom({ room: { game, members } }: { room: Room }) {
  const isAboutGame = game && members.every(({ id }) => contestant(game, id));
  const players = [...members, ...(game?.players ?? [])];
  return <ReportButton players={players} game={isAboutGame ? game.id : undefined} />;
}
