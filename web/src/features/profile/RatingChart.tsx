import type { Profile } from "../../model/types";
import { LineChart } from "../../shared/ui/LineChart";
import { text } from "../../text";

const FIRST_RATING = 1500;

/** One step for each of a pool's `games`, and for each refund. */
export function RatingChart({ player, games }: { player: Profile; games: number }) {
  // A long history is cut short, and then begins somewhere else.
  const whole = player.ratings.length >= games;
  const start = whole ? [{ rating: FIRST_RATING, at: player.joined_at }] : [];
  const points = [...start, ...player.ratings];
  const ratings = points.map(({ rating }) => rating);
  const [low, high, latest] = [Math.min(...ratings), Math.max(...ratings), ratings.at(-1) ?? 0];
  return (
    <LineChart
      points={points.map(({ rating, at }) => ({
        value: rating,
        at,
        reading: text.profile.chartPoint(rating, at),
      }))}
      grid={50}
      label={text.profile.chart}
      summary={text.profile.chartSummary(Math.min(player.ratings.length, games), low, high, latest)}
    />
  );
}
