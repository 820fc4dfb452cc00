import { count } from "../grammar";

export const seek = {
  waited: "Waiting",
  held: "You must wait a little",
  startsIn: "Search starts in",
  yours: "Your rating",
  window: "Opponents",
  range: (low: number, high: number) => `${low}–${high}`,
  anyRating: "Any rating",
  others: (n: number) => `${count(n, "other player")} waiting. The range widens as you wait.`,
  empty: "Nobody else is waiting right now.",
  dodging:
    "You have voided or abandoned several paired games lately, so you must wait for the next. Games that you play to the end shorten the wait.",
  houseBot: "Play the house bot (unrated)",
  houseBotDetail: "The house bot is our computer, at about your strength. It ends the search.",
  meanwhile: "Keep looking while you play:",
  computer: "The computer",
  pausedTitle: "You are not in the queue",
  pausedDetail: "A game starts as soon as an opponent is found.",
  inLiveGame: "Finish your live game first: you can’t play two clocks at once.",
  toGame: "Go to your game",
  seek: "Find an opponent",
  inviteTitle: "Rated games need an account",
  inviteDetail:
    "Get a rating, meet opponents of your own strength and climb the leaderboard. It takes a name and a password, and your games as a guest are kept.",
  casual: "Play unrated",
};
