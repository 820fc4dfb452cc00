import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

export type Analysis = Schemas["Analysis"];
export type Challenge = Schemas["Challenge"];
export type Clock = Schemas["Clock"];
export type ClientFrame = Schemas["ClientFrame"];
export type Collection = Schemas["Collection"];
export type Contestant = Schemas["Contestant"];
export type CoachReason = Schemas["CoachReason"];
export type Drill = Schemas["Drill"];
export type DrillSummary = Schemas["DrillSummary"];
export type Explanation = Schemas["Explanation"];
export type FinishedGame = Schemas["FinishedGame"];
export type Game = Schemas["Game"];
export type Hint = Schemas["Hint"];
export type Imported = Schemas["Imported"];
export type ImportedGame = Schemas["ImportedGame"];
export type Item = Schemas["Item"];
export type Leaderboard = Schemas["Leaderboard"];
export type Losses = Schemas["Losses"];
export type Me = Schemas["Me"];
export type Member = Schemas["Member"];
export type MoveReview = Schemas["MoveReview"];
export type NewRoom = Schemas["NewRoom"];
export type Person = Schemas["Person"];
export type Place = Schemas["Place"];
export type PlayedGame = Schemas["PlayedGame"];
export type Problem = Schemas["Problem"];
export type Profile = Schemas["Profile"];
export type Progression = Schemas["Progression"];
export type Puzzle = Schemas["Puzzle"];
export type Rating = Schemas["Rating"];
export type Result = Schemas["Result"];
export type Review = Schemas["Review"];
export type Reward = Schemas["Reward"];
export type Room = Schemas["Room"];
export type Rooms = Schemas["Rooms"];
export type ServerFrame = Schemas["ServerFrame"];
export type Score = Schemas["Score"];
export type Settings = Schemas["Settings"];
export type Standing = Schemas["Standing"];
export type Terms = Schemas["Terms"];
export type Value = Schemas["Value"];
export type Waiting = Schemas["Waiting"];

type BoardRequest = paths["/api/v1/leaderboards/{board}"]["get"]["parameters"];
type GamesRequest = paths["/api/v1/players/{player_id}/games/export"]["get"]["parameters"];

export type Achievement = Me["achievements"][number];
export type BoardId = BoardRequest["path"]["board"];
export type Command = Exclude<ClientFrame, { type: "ping" }>;
export type Colour = Contestant["colour"];
export type ColourChoice = NonNullable<Room["colour"]>;
export type Difficulty = Puzzle["difficulty"];
export type Format = Schemas["Export"]["format"];
export type GameFilter = NonNullable<GamesRequest["query"]>;
export type Level = NonNullable<NewRoom["level"]>;
export type ShownLevel = NonNullable<Room["level"]>;
export type Mode = Room["mode"];
export type Period = NonNullable<NonNullable<BoardRequest["query"]>["period"]>;
export type Phrase = Schemas["Remark"]["phrase"];
export type Pool = NonNullable<Schemas["Wish"]["pool"]>;
export type ShownPool = Waiting["pool"];
export type Opening = Settings["opening"];
export type Topic = Puzzle["themes"][number];
export type TimeControl = Pick<Terms, "turn_seconds" | "clock" | "days">;
export type Reason = Result["reason"];

export const POOLS = [
  "bullet",
  "blitz",
  "rapid",
  "xot",
  "turn",
  "correspondence",
] as const satisfies Pool[];
export const LEVELS = [
  "beginner",
  "easy",
  "normal",
  "hard",
  "expert",
  "master",
] as const satisfies Level[];
