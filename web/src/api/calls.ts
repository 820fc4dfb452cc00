import type { BoardId, GameFilter, NewRoom, Period, Pool, Schemas } from "../model/types";
import { client, dataOf, within } from "./http";
import { withKnownWords } from "./newer";

export const EXPORT_TIMEOUT_MS = 1_800_000;

const { GET, POST, PATCH, DELETE } = client;
const ask = <Data>(call: Promise<{ data?: Data }>) => dataOf(call).then(withKnownWords);
const room = (room_id: string) => ({ params: { path: { room_id } } });
const game = (game_id: string) => ({ params: { path: { game_id } } });

export const api = {
  myRooms: () => ask(GET("/me/rooms")),
  publicRooms: () => ask(GET("/rooms")),
  room: (id: string) => ask(GET("/rooms/{room_id}", room(id))),
  createRoom: (body: NewRoom) => ask(POST("/rooms", { body })),
  hint: (id: string, turn: number) =>
    ask(POST("/rooms/{room_id}/hint", { ...room(id), body: { turn } })),
  resign: (id: string, gameId: string) =>
    ask(POST("/rooms/{room_id}/resign", { ...room(id), body: { type: "resign", game: gameId } })),

  pools: () => ask(GET("/pools")),
  place: (pool: Pool) => ask(GET("/queue", { params: { query: { pool } } })),
  seek: (pool: Pool, rated: boolean) => ask(POST("/queue", { body: { pool, rated } })),
  stopSeeking: (pool: Pool) => ask(DELETE("/queue", { params: { query: { pool } } })),
  houseGame: (body: Schemas["HouseGame"]) => ask(POST("/queue/bot", { body })),

  session: (body: Schemas["Opening"]) => ask(POST("/session", { body })),
  me: () => ask(GET("/me")),
  signUp: (name: string, password: string) => ask(POST("/sign-up", { body: { name, password } })),
  signIn: (name: string, password: string) => ask(POST("/sign-in", { body: { name, password } })),
  signOut: (everywhere: boolean) => ask(POST("/sign-out", { body: { everywhere } })),
  recover: (name: string, recovery_code: string, new_password: string) =>
    ask(POST("/recover", { body: { name, recovery_code, new_password } })),
  changePassword: (password: string, new_password: string) =>
    ask(POST("/me/password", { body: { password, new_password } })),
  renewRecoveryCode: (password: string) => ask(POST("/me/recovery-code", { body: { password } })),
  tokens: () => ask(GET("/me/tokens")),
  makeToken: (password: string, label: string, command_id: string) =>
    ask(POST("/me/tokens", { body: { password, label, command_id, become_bot: true } })),
  revokeToken: (token_id: string) =>
    ask(DELETE("/me/tokens/{token_id}", { params: { path: { token_id } } })),

  profile: (player_id: string, pool?: Schemas["Wish"]["pool"]) =>
    ask(GET("/players/{player_id}", { params: { path: { player_id }, query: { pool } } })),
  history: (player_id: string, query: GameFilter & { page?: number }) =>
    ask(GET("/players/{player_id}/games", { params: { path: { player_id }, query } })),
  historyAsPgn: (player_id: string, query: GameFilter) =>
    dataOf(
      GET("/players/{player_id}/games/export", {
        params: { path: { player_id }, query },
        parseAs: "blob",
        ...within(EXPORT_TIMEOUT_MS),
      }),
    ),
  game: (id: string) => ask(GET("/games/{game_id}", game(id))),
  leaderboard: (board: BoardId, period: Period, page: number) =>
    ask(GET("/leaderboards/{board}", { params: { path: { board }, query: { period, page } } })),
  progression: () => ask(GET("/progression")),
  inventory: () => ask(GET("/me/equipment")),
  equip: (body: Schemas["Equip"]) => ask(PATCH("/me/equipment", { body })),

  dailyPuzzle: () => ask(GET("/puzzles/daily")),

  page: (page_name: "terms" | "privacy" | "contact", language: string) =>
    ask(GET("/pages/{page_name}", { params: { path: { page_name }, query: { language } } })),
};
