/** The service worker's words. It has no other catalogue. */

interface Wording {
  title: string;
  body: (name: string) => string;
}

const occasions: Partial<Record<string, Wording>> = {
  your_turn: { title: "Your turn", body: (name) => `It is your move against ${name}.` },
  reminder: { title: "Time is running out", body: (name) => `Move soon against ${name}.` },
  game_over: { title: "Game over", body: (name) => `Your game against ${name} has ended.` },
  challenge: { title: "A challenge", body: (name) => `${name} challenges you to a game.` },
};
const other: Wording = { title: "Outflank", body: (name) => `There is news from ${name}.` };

export const notifications = { occasions, other, someone: "a deleted player" };
