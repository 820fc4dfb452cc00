import { api } from "../../api/calls";
import { identify, me } from "../../api/session";
import { type BoardId, type Leaderboard, type Period, type Pool, POOLS } from "../../model/types";
import { mostPlayed, ratingIn } from "../../shared/progress/played";

export const boardOf = (pool: Pool): BoardId => (pool === "turn" ? "rating" : `rating_${pool}`);

const NONE = { id: boardOf("turn"), size: 0 };

/** Where none is chosen: that of the viewer's own pool, or else the fullest. */
export async function firstRatingBoard(period: Period): Promise<BoardId> {
  await identify();
  const viewer = me.peek();
  if (viewer && ratingIn(viewer, mostPlayed(viewer))) return boardOf(mostPlayed(viewer));
  const sized = await Promise.all(
    POOLS.map(boardOf).map(async (id) => ({
      id,
      size: sizeOf(await api.leaderboard(id, period, 1)),
    })),
  );
  return sized.reduce((most, each) => (each.size > most.size ? each : most), NONE).id;
}

/** To within a page. */
const sizeOf = ({ places, pages }: Leaderboard) => places.length * pages;
