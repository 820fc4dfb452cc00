import type { explorer as english } from "../../en/pages/explorer";
import { colour, LOCALE } from "../grammar";

export const explorer: typeof english = {
  source: "調べる対局",
  all: "すべての対局",
  site: "このサイトの対局",
  mine: (side) => `あなたの${colour[side]}番の対局`,
  move: "手",
  value: "評価",
  games: "対局数",
  results: "勝率（%）",
  count: (n) => n.toLocaleString(LOCALE, n < 100_000 ? {} : { notation: "compact" }),
  resultsOf: (black, drawn, white) => `黒${black}勝、引き分け${drawn}、白${white}勝`,
  noGames: "この局面になった対局はありません。評価値はエンジンによるものです。",
  pastOpening: "定石データは24手目までです。",
  withheld: "評価値を表示できない間は、定石データも使えません。",
  samples: "対局の例",
  outcome({ finished, winner, score }) {
    if (score !== null) return `${32 + score / 2}–${32 - score / 2}`;
    return finished ? (winner ? `${colour[winner]}の勝ち` : "引き分け") : "";
  },
};
