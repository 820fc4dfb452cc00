/** Reviews, analysis, the explorer, puzzles, drills and insights. */

import type { Colour, Schemas, Topic } from "../model/types";
import { client, dataOf } from "./http";

const { GET, POST, DELETE } = client;
const game = (game_id: string) => ({ params: { path: { game_id } } });
const puzzle = (puzzle_id: string) => ({ params: { path: { puzzle_id } } });
const drill = (drill_id: string) => ({ params: { path: { drill_id } } });

export const learning = {
  review: (id: string) => dataOf(GET("/games/{game_id}/review", game(id))),
  makeReview: (id: string) => dataOf(POST("/games/{game_id}/review", game(id))),
  reviewLine: (body: Schemas["AskReview"]) => dataOf(POST("/analysis/review", { body })),
  analyse: (body: Schemas["AskAnalysis"]) => dataOf(POST("/analysis", { body })),
  explore: (query: { moves: string; start?: string; source: string; colour?: Colour }) =>
    dataOf(GET("/explorer", { params: { query } })),
  libraries: () => dataOf(GET("/explorer/libraries")),

  nextPuzzle: (theme?: Topic) => dataOf(GET("/puzzles/next", { params: { query: { theme } } })),
  myPuzzles: () => dataOf(GET("/me/puzzles")),
  puzzle: (id: string) => dataOf(GET("/puzzles/{puzzle_id}", puzzle(id))),
  solution: (id: string) => dataOf(GET("/puzzles/{puzzle_id}/solution", puzzle(id))),
  tryPuzzle: (id: string, moves: string[]) =>
    dataOf(POST("/puzzles/{puzzle_id}/moves", { ...puzzle(id), body: { moves } })),
  training: () => dataOf(GET("/me/training")),
  bringOutcomes: (body: Schemas["EarlierOutcomes"]) => dataOf(POST("/me/training", { body })),

  drills: (page: number) => dataOf(GET("/me/drills", { params: { query: { page } } })),
  drill: (id: string) => dataOf(GET("/me/drills/{drill_id}", drill(id))),
  addDrill: (body: Schemas["NewOpeningDrill"]) => dataOf(POST("/me/drills", { body })),
  answerDrill: (id: string, body: Schemas["DrillAnswer"]) =>
    dataOf(POST("/me/drills/{drill_id}/answers", { ...drill(id), body })),
  dropDrill: (id: string) => dataOf(DELETE("/me/drills/{drill_id}", drill(id))),
  insights: () => dataOf(GET("/me/insights")),
};
