import type { learning as english } from "../en/learning";
import { colour, signed } from "./grammar";

const score = (discs: number) => (Math.round(discs) ? signed(Math.round(discs)) : "0");

export const learning: typeof english = {
  share: {
    open: "共有",
    title: "この対局を共有",
    detail: "リンクがあれば、誰でもこの対局を再生し、振り返れます。",
    link: "この対局へのリンク",
    send: "アプリで送る",
    message: "Outflankでのリバーシの対局",
  },

  study: {
    score,
    worth: (value) => `${value.exact ? "確定" : "およそ"} ${score(value.score)}`,
    bestMove: "最善手",
    toGame: "進行中の対局へ",
  },

  review: {
    title: "振り返り",
  },

  puzzles: {
    title: "詰めリバーシ",
    daily: "今日の問題",
    dailyDetail: "正解は一手だけ。見つけられますか？",
    goal: ({ to_move, goal }) =>
      `${colour[to_move]}番、${{ win: "勝ち", draw: "引き分け", best: "次の一手" }[goal]}`,
    difficulty: { easy: "やさしい", medium: "ふつう", hard: "むずかしい" },
    empties: (n) => `${n}個空き`,
    solve: "解いてみる",
    solved: "正解済み",
  },

  analysis: {
    title: "検討",
    invitation: "検討盤",
    invitationDetail: "すべての手の評価値を見ながら検討したり、棋譜を読み込んだりできます。",
  },

  explorer: { title: "定石データ" },
  training: "トレーニング",
  drills: { title: "復習" },
  insights: { title: "傾向" },

  collections: {
    title: "読み込んだ棋譜",
  },
};
