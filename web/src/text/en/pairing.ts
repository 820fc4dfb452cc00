import { number } from "./grammar";

export const pairing = {
  title: "Quick pairing",
  online: (n: number) => `${number(n)} online`,
  waiting: (n: number) => `${number(n)} waiting`,
  searching: "Looking for an opponent",
  backToGame: "Your live game",
  stop: "Stop looking",
  slowJoined: "Your game starts as soon as someone else asks for one. You can leave the site.",
  slowWaiting: "Tap to stop waiting",
  slowLeft: "You are no longer waiting for a correspondence game.",
  yourTurnIn: (n: number) => (n ? `Your turn in ${number(n)}` : "Waiting for the other side"),
  showAll: (n: number) => `Show all ${number(n)}`,
};
