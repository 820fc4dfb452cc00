import { number } from "../grammar";

export const standing = {
  leaderboard: {
    board: "Board",
    kinds: { rating: "Rating", experience: "Experience", wins: "Wins" },
    against: "Against the computer at",
    period: "Period",
    periods: { all: "All time", week: "This week" },
    lead: "The best players on Outflank. A week begins on Monday, UTC.",
    rank: "Rank",
    player: "Player",
    empty: "Nobody is here yet",
    emptyDetail: {
      rating: "One rated game puts you at the top.",
      experience: "Finish any game to put your name here.",
      wins: "Beat this level with no undo and no hint to be the first.",
    },
    unplaced: "You are not on this board yet.",
    noGuests: "Leaderboards are for accounts.",
    noBots: "Bots are on no leaderboard.",
  },

  rewards: {
    lead: "Games earn experience, and levels unlock new boards and stones.",
    table: "Experience for a game",
    game: "Game",
    columns: { win: "Win", draw: "Draw", loss: "Loss" },
    rules:
      "A game counts if it ends on the board or you made at least five moves by hand. Resigning, leaving, an undo or a hint against the computer, and games on one screen earn nothing.",
    achievementBonus: (n: number) => `Each adds ${n} XP to your account level.`,
    levels: "Levels",
    levelsDetail:
      "Games count towards both your Reversi level and your account level. The account level, marked here, unlocks equipment.",
    level: (n: number) => `Level ${n}`,
    from: (n: number) => `${number(n)} XP`,
  },
};
