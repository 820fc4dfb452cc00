/** The calls for challenges, friends and notifications. */

import type { Challenge, Schemas } from "../model/types";
import { openChallenges, refreshChallenges } from "./challenges";
import { API, client, dataOf } from "./http";
import { withKnownWords } from "./newer";
import { asPlayer } from "./session";

export type Tie = "follow" | "block";

const { GET, POST, PATCH, DELETE } = client;
const ask = <Data>(call: () => Promise<{ data?: Data }>) =>
  asPlayer(() => dataOf(call())).then(withKnownWords);
/** Even after a failure, since it may be only the answer that was lost. */
const change = <Data>(call: () => Promise<{ data?: Data }>) =>
  ask(call).finally(() => void refreshChallenges());
const challenge = (challenge_id: string) => ({ params: { path: { challenge_id } } });
const player = (player_id: string) => ({ params: { path: { player_id } } });

/** The ids of the challenges that this tab made, or tried to accept. */
export const wantedHere = new Set<string>();
/** Those that were open when last heard of. One may end before the code that follows them is here. */
export const lastKnownOpen = new Map<string, Challenge>();

export const meeting = {
  async challenge(body: Schemas["NewChallenge"]): Promise<Challenge> {
    const made = await ask(() => POST("/challenges", { body })).catch((error: unknown) => {
      void refreshChallenges();
      throw error;
    });
    wantedHere.add(made.id);
    // A bot may accept it before any list has it.
    lastKnownOpen.set(made.id, made);
    openChallenges.value = [made, ...openChallenges.peek().filter(({ id }) => id !== made.id)];
    void refreshChallenges();
    return made;
  },
  look: (id: string) => ask(() => GET("/challenges/{challenge_id}", challenge(id))),
  accept(id: string) {
    wantedHere.add(id);
    return change(() => POST("/challenges/{challenge_id}/accept", challenge(id)));
  },
  decline: (id: string) => change(() => POST("/challenges/{challenge_id}/decline", challenge(id))),
  withdraw: (id: string) =>
    change(() => POST("/challenges/{challenge_id}/withdraw", challenge(id))),
  /** It is sent even though the page is closing. */
  leave: (id: string) => navigator.sendBeacon(`${API}/challenges/${id}/leave`),

  find: (name: string) => dataOf(GET("/players", { params: { query: { name } } })),
  bots: () => dataOf(GET("/bots")),
  circle: () => ask(() => GET("/me/friends")),
  chooseChallengers: (body: Schemas["WhoMayChallenge"]) =>
    ask(() => PATCH("/me/friends", { body })),
  tie: (id: string, tie: Tie) => ask(() => POST(`/players/{player_id}/${tie}`, player(id))),
  untie: (id: string, tie: Tie) => ask(() => DELETE(`/players/{player_id}/${tie}`, player(id))),

  push: () => dataOf(GET("/me/push")),
  subscribe: (body: Schemas["Subscribe"]) => POST("/me/push", { body }),
  unsubscribe: () => DELETE("/me/push"),
};
