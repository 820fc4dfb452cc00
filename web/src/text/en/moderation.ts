import { count, number } from "./grammar";

export const enModeration = {
  lead: "Everything that you do here goes in the log, and can be undone.",
  forModerators: "For moderators",
  forModeratorsDetail: "The site’s operator names its moderators.",
  view: "Show",
  views: { reports: "Reports", players: "Players", log: "Log" },
  search: "Search",
  searchHint: "Words or a name",
  findHint: "A name, an id or a profile’s link",
  noMatch: "Nothing matches",
  noMatchDetail: "Try fewer words.",

  reports: {
    state: "Which reports",
    states: { open: "Open", closed: "Closed" },
    total: (n: number) => count(n, "report"),
    none: "No reports",
    noneDetail: "What players report, and what the site suspects, is listed here.",
    about: {
      person: "Behaviour",
      name: "Name",
      game: "Game",
      tournament: "Tournament",
      engine: "Possible engine use",
      unknown: "Other",
    },
    outcome: { closed: "Dealt with", dismissed: "Dismissed" },
    from: "Reported by",
    fromSite: "Noticed by the site",
    fromNobody: "Reported by a deleted player",
    calledThen: (name: string) => `Called “${name}” at the time.`,
    record: "Open their record",
    reopen: "Reopen",
  },

  evidence: {
    caution:
      "This is a suspicion, not a verdict. The figures can mislead, so go through the games before you act.",
    figures: {
      decisions: "Moves weighed",
      loss: "Discs lost a move",
      top_loss: "What top players lose in such positions",
      record_loss: "What the very best player averages",
      best_share: "Share of best moves",
      top_best_share: "Top players’ share",
      time_spread: "Spread of move times (up to 2 is steady)",
    } as Record<string, string>,
    games: "Games",
    allGames: (n: number) => `Show all ${number(n)} games`,
    noGame: "This game is still running, or was called off or erased.",
  },

  record: {
    games: (n: number) => count(n, "game"),
    profile: "Public profile",
    moderator: "Moderator",
    outOfReach: "Only the operator can act on a moderator.",
    deleted: "They have deleted themselves. What they did can still be answered.",
    clean: "No mute or ban is in force.",
    ruling: (measure: string, span: string) => `${measure} · ${span}`,
    acts: "Acts",
  },

  log: {
    total: (n: number) => count(n, "act"),
    none: "Nothing in the log",
    noneDetail: "Each act is listed here, with who did it and why.",
    measures: {
      warn: "Warning",
      rename: "New name",
      rename_tournament: "New tournament name",
      rename_entrant: "New entrant name",
      mute: "Mute",
      ban: "Ban",
      refund: "Rating given back",
      close: "Report dealt with",
      dismiss: "Report dismissed",
      appoint: "Made a moderator",
      unknown: "Act",
    },
    undoOf: (measure: string) => `Undo: ${measure}`,
    span: (end: string | null) => (end ? `Until ${end}` : "For good"),
    barred: (end: string) => `No new guests from their network until ${end}`,
    renamed: (before: string, after: string) => `“${before}” became “${after}”`,
    refunded: (points: number, games: number) =>
      `${count(points, "point")} in ${count(games, "game")}`,
    by: "By",
    byOperator: "By the operator",
    stages: { under_way: "Under way", failed: "Came to nothing" } as Record<string, string>,
    undone: "Undone",
    unread: "Not read yet",
  },

  acts: {
    warn: { name: "Warn", detail: "They must acknowledge it. It waits for a live game to end." },
    rename: { name: "Rename", detail: "The new name shows everywhere, and they are told." },
    rename_tournament: { name: "Rename the tournament", detail: "Its director is told." },
    rename_entrant: {
      name: "Rename an entrant",
      detail: "For a name that was typed in for real boards. The director is told.",
    },
    mute: {
      name: "Mute",
      detail:
        "They can play, but can’t send phrases or challenges, or name a tournament or its players.",
    },
    ban: {
      name: "Ban",
      detail: "They forfeit their games, and leave queues, tournaments and the leaderboards.",
    },
    refund: {
      name: "Give back rating",
      detail: "Each opponent gets back what the game cost them, once, and is told.",
    },
    close: { name: "Mark as dealt with", detail: "This closes the report, and does nothing else." },
    dismiss: { name: "Dismiss", detail: "This closes the report as needing no action." },
    undo: { name: "Undo", detail: "The undo is a new entry in the log. Other acts stay in force." },
  },

  form: {
    title: (act: string, name: string) => `${act}: ${name}`,
    reason: "Reason",
    reasonRule: "The player reads this. Don’t say who reported them.",
    note: "Note (optional)",
    noteRule: "For the log.",
    entrant: "Entrant",
    name: "New name (optional)",
    nameRule: "Left empty, a plain one is made up.",
    span: "For how long",
    spans: { 1: "1 hour", 24: "1 day", 168: "1 week", 720: "30 days", 0: "For good" },
    bar: "Also stop new guests from their network",
    barRule:
      "For a day at most. It stops everyone new there, so think of a school. Existing players are not affected.",
    noBar: "Their network isn’t known, so new guests from it can’t be stopped.",
    games: "Games",
    loss: (name: string, points: number, day: string) =>
      `${name}, ${count(points, "point")}, ${day}`,
    done: "Done.",
    underWay: "It is logged, and will be finished as soon as all of the site is up.",
    failed: "It came to nothing: the player or the name has just gone.",
  },
};
