import type { Summary } from "../../../model/tournament";
import { count } from "../grammar";

export const enMentions = {
  system: {
    swiss: "Swiss",
    round_robin: "Round robin",
    arena: "Arena",
    unknown: "Tournament",
  } satisfies Record<Summary["system"], string>,
  doubleRoundRobin: "Double round robin",
  official: (pool: string) => `${pool} Arena`,
  realBoards: "Real boards",
  rounds: (n: number) => count(n, "round"),
  players: (n: number) => count(n, "player"),
  open: "Open for entries",
  startsIn: "Starts in",
  endsIn: "Ends in",
  starting: "About to start",
  running: "Under way",
  paused: "Paused",
  closing: "Counting the last games",
  finished: "Finished",
  roundOf: (round: number, rounds: number | null) =>
    rounds ? `Round ${round} of ${rounds}` : `Round ${round}`,
  directing: "You direct",
  entered: "Entered",
  all: "All tournaments",

  begun: "Your tournament game has begun.",
  begunThere: "Your game has begun.",
  overtaken: "The tournament is over. You can play on, but this game won’t count in it.",
  toBoard: "Go to your board",
  pause: "Pause",
  pausedYou: "You get no more games until you come back.",
  goingBack: (seconds: number) => `Back to the standings in ${seconds} s.`,
  leavingIn: (seconds: number) => `Leaving in ${seconds} s`,
  stay: "Stay here",

  /** By the API's code, where a tournament means something of its own by it. English has the API's. */
  refusals: {} as Record<string, string>,
};
