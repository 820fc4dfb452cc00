import { type Pool, POOLS, type Profile } from "../../model/types";

type Rated = Pick<Profile, "pools">;

/** Null until they have played in the pool. */
export function ratingIn({ pools }: Rated, pool: Pool) {
  return pools[pool]?.games ? pools[pool] : null;
}

export function mostPlayed(player: Rated): Pool {
  const games = (pool: Pool) => ratingIn(player, pool)?.games ?? 0;
  return POOLS.reduce<Pool>((most, pool) => (games(pool) > games(most) ? pool : most), "turn");
}
