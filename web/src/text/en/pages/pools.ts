export const pools = {
  pool: "Pool",
  noGames: "No rated games in this pool",
  fair: "Games that earn less",
  fairLead: "These rules keep ratings and levels honest. A loss always costs its rating.",
  farming: [
    "A game of fewer than 10 moves raises no rating.",
    "After three games of fewer than 20 moves in a day, further ones that short give no rating, experience or achievement.",
    "Nor do games against the same opponent, after twenty in a day.",
    "A game from a chosen position is never rated, and earns nothing.",
  ],
  farmingNote: "Both sides’ moves count, apart from those of a given opening. Days are in UTC.",
};
