import { useCallback } from "preact/hooks";

import { api } from "../../api/calls";
import { useAnswer } from "../../api/useAnswer";
import { type Pool, POOLS, type Profile } from "../../model/types";
import { ratingIn } from "../../shared/progress/played";
import { PoolChoice } from "../../shared/progress/PoolChoice";
import { Button } from "../../shared/ui/Button";
import { Empty, Part, PendingPart } from "../../shared/ui/Page";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { RatingChart } from "./RatingChart";

const words = text.profile;

export function Ratings(props: { player: Profile; pool: Pool; onChoose: (pool: Pool) => void }) {
  const { player, pool, onChoose } = props;
  const summary = (each: Pool) => {
    const rating = ratingIn(player, each);
    if (!rating) return words.unrated;
    return `${text.rating.value(rating.value, rating.provisional)} · ${pageText.history.games(rating.games)}`;
  };
  return (
    <Part title={words.chart}>
      {player.ranked_games > 0 && <PoolChoice value={pool} detail={summary} onChange={onChoose} />}
      {ratingIn(player, pool) ? (
        <Chart key={pool} playerId={player.id} pool={pool} />
      ) : (
        <Empty
          title={player.ranked_games > 0 ? pageText.pools.noGames : words.noChart}
          detail={words.noChartDetail}
        />
      )}
      {POOLS.some((each) => ratingIn(player, each)?.provisional) && (
        <small>{text.rating.provisionalNote}</small>
      )}
    </Part>
  );
}

function Chart({ playerId, pool }: { playerId: string; pool: Pool }) {
  const asked = useAnswer(useCallback(() => api.profile(playerId, pool), [playerId, pool]));
  const player = asked.answer;
  if (!player) return <PendingPart asked={asked} />;
  return player.lacks_ratings ? (
    <Empty title={text.site.partFailed} detail={pageText.history.away}>
      <Button onPress={asked.reload}>{text.site.retry}</Button>
    </Empty>
  ) : (
    <RatingChart player={player} games={player.pools[pool]?.games ?? 0} />
  );
}
