import type { Achievement, Mode, ShownLevel } from "../../model/types";
import type { ItemId } from "../../shared/equipment/items";
import { count, date, level, list, number, signed } from "./grammar";

const achievement: Record<Achievement, { name: string; detail: string }> = {
  first_flip: { name: "First Flip", detail: "Finish a game." },
  four_corners: { name: "Four Corners", detail: "Win on the board, holding all four corners." },
  overwhelming_win: { name: "Overwhelming Win", detail: "End with at least 52 discs." },
};

const MODES = {
  ranked: "Rated",
  online: "Casual",
  computer: "Computer",
  local: "On one screen",
  unknown: "Game",
} satisfies Record<Mode, string>;

export const progress = {
  achievement,
  date,
  number,
  signed,
  modes: MODES,
  mode: (mode: Mode, against: ShownLevel | null) =>
    against ? `Computer, ${level[against]}` : MODES[mode],

  rating: {
    label: "Rating",
    value: (value: number, provisional: boolean) => `${value}${provisional ? "?" : ""}`,
    provisional: "Provisional",
    provisionalLabel: "Provisional rating",
    provisionalNote:
      "A question mark shows a provisional rating, which needs more games to settle.",
  },

  earned: {
    label: "Rewards",
    pending: "Adding up your rewards…",
    experience: "Experience",
    points: (n: number) => `${signed(n)} XP`,
    accountLevel: (n: number) => `Account level ${n}`,
    reversiLevel: (n: number) => `Reversi level ${n}`,
    ratingIs: (rating: number, change: number) => `Your rating is ${rating}, ${signed(change)}.`,
    gained: (n: number) => `You gained ${n} experience.`,
    unlocked: (names: string[]) => `New: ${list(names)}.`,
    none: {
      local: "Games on one screen earn no rewards.",
      assisted: "No rewards: an undo or a hint was used.",
      out: "No experience for a game you didn’t finish.",
      short: "No experience: you made fewer than five moves.",
    },
    withheld: {
      short_game: "Very short games don’t raise a rating, and only three a day earn experience.",
      same_opponent: "No gains: you two have played more than twenty games today.",
      chosen_position: "A game from a chosen position earns no rewards.",
      unknown: "This game earns no rewards.",
    },
  },

  profile: {
    title: "Profile",
    missing: "No such player",
    missingDetail: "The account may have been deleted or closed, or the link is not whole.",
    joined: (at: number) => `Joined ${date(at)}`,
    unrated: "Unrated",
    established: "Established",
    rankedGames: (n: number) => count(n, "rated game"),
    played: "Games played",
    accountLevel: "Account level",
    reversiLevel: "Reversi level",
    toNext: (n: number, next: number) => `${number(n)} XP to level ${next}`,
    chart: "Rating over time",
    chartSummary: (games: number, low: number, high: number, last: number) =>
      `Over ${count(games, "rated game")}, between ${low} and ${high}, and now ${last}.`,
    chartPoint: (rating: number, at: number) => `${rating} on ${date(at)}`,
    noChart: "No rated games yet",
    noChartDetail: "The rating is drawn here after the first.",
    achievements: "Achievements",
    earned: "Earned",
    notEarned: "Not earned yet",
    computerWins: "Wins against the computer",
    games: "Games",
    noGames: "No finished games yet",
    noGamesDetail: "Every finished game is kept here, with a replay.",
    outcome: { win: "Won", loss: "Lost", draw: "Drawn" },
    wonBy: (name: string) => `${name} won`,
    offTheBoard: {
      resigned: "by resignation",
      timeout: "on time",
      left: "by forfeit",
      disconnected: "by forfeit",
      unknown: "by forfeit",
    },
    against: (names: string[]) => `vs ${list(names)}`,
    score: (own: number, other: number) => `${own}–${other}`,
  },

  replay: {
    droppedOut: "dropped out",
    missing: "No such game",
    missingDetail:
      "A game appears a moment after it ends, unless it was called off, and stays for as long as one of its players does.",
    controls: "Step through the game",
    first: "Start",
    previous: "Back",
    next: "Forward",
    last: "End",
    opening: "The starting position.",
    move: (n: number) => `Move ${n}.`,
  },

  equipment: {
    title: "Equipment",
    lead: "Choose how your board looks. Your opponents see their own choice.",
    slots: { surface: "Board", stones: "Stones" },
    names: {
      felt: "Felt",
      kaya: "Kaya",
      ocean: "Ocean",
      terracotta: "Terracotta",
      marble: "Marble",
      twilight: "Twilight",
      classic: "Classic",
      flat: "Flat",
      shell: "Shell",
      glass: "Glass",
      gilded: "Gilded",
      jade: "Jade",
    } satisfies Record<ItemId, string>,
    full: {
      surface: (name: string) => `${name} board`,
      stones: (name: string) => `${name} stones`,
    },
    inUse: "In use",
    unlocked: "Unlocked",
    locked: "Locked:",
    atLevel: (n: number) => `Level ${n}`,
    pairing: (surface: string, stones: string) => `${surface} board with ${stones} stones`,
    previewLevel: (name: string, n: number) => `A preview. ${name} unlocks at account level ${n}.`,
    previewAchievement: (name: string, id: Achievement) =>
      `A preview. ${name} unlocks with ${achievement[id].name}: ${achievement[id].detail}`,
    yours: "On all your boards, on every device.",
  },
};
