import type { history as english } from "../../en/pages/history";
import { number } from "../grammar";

export const history: typeof english = {
  filter: "絞り込み",
  clear: "解除",
  download: "PGNで保存",
  notDownloaded: (reason) => `棋譜を保存できませんでした。${reason}`,
  opponent: "相手",
  result: "結果",
  colour: "手番",
  pool: "種類",
  since: "開始日",
  until: "終了日",
  any: "すべて",
  you: "あなた",
  someone: "指定した相手",
  unrated: "レートなし",
  games: (n) => `${number(n)}局`,
  score: (won, lost, drawn) => `${number(won)}勝 ${number(lost)}敗 ${number(drawn)}分`,
  yourScore: (name) => `${name}との対戦成績`,
  together: "この対局を見る",
  noMatch: "条件に合う対局はありません",
  noMatchDetail: "条件を減らしてみてください。",
  backwards: "開始日が終了日より後になっています。",
  away: "過去の対局をいま読み込めません。記録は失われていません。",
};
