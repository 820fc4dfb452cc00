export const waiting = {
  levelFull: (level: string) => `${level} is full right now`,
  levelWhy: (level: string) =>
    `${level} takes only as many games as it can play at full strength. Yours starts by itself when there’s a place.`,
  busy: "The site is very busy",
  busyWhy:
    "Games that have begun come first, so new ones have to wait. Yours starts by itself when there’s a place.",
  status: "Waiting for a place",
  againIn: (seconds: number) => `Trying again in ${seconds} s`,
  asking: "Trying now…",
  stop: "Stop waiting",
  instead: (level: string) => `Play ${level} now`,
};
