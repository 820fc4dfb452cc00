import type { terms as english } from "../en/terms";

export const terms: typeof english = {
  pool: {
    turn: "秒読み",
    bullet: "超早打ち",
    blitz: "早打ち",
    rapid: "じっくり",
    xot: "XOT",
    correspondence: "通信対局",
    unknown: "その他",
  },
  rated: "レート",
  casual: "フリー",
  perTurn: (n) => `1手${n}秒`,
  perMove: (days) => `1手${days}日`,
  spelt: ({ initial, increment }) =>
    `持ち時間${initial % 60 ? `${initial}秒` : `${initial / 60}分`}` +
    (increment ? `、1手ごとに${increment}秒加算` : ""),

  time: "時間",
  kind: { timer: "1手ごと", clock: "持ち時間", days: "日数", none: "無制限" },
  timer: "1手の制限時間",
  presets: { 15: "早打ち", 30: "ふつう", 60: "ゆっくり" },
  seconds: (n) => `${n}秒`,
  minutes: (n) => `${n}分`,
  inDays: (n) => `${n}日`,
  clock: "持ち時間（分）＋加算（秒）",
  initial: "持ち時間",
  increment: "1手ごとの加算",
  days: "1手の日数",
  daysNeedAccount: "通信対局にはアカウントが必要です。",

  opening: "開始局面",
  standard: "通常",
  xot: "XOT",
  xotDetail: "互角になるランダムな8手から始めます。",
  chosen: "指定局面",
  chosenDetail: "指定局面からの対局には、レートも報酬もありません。",
  fromPosition: "指定局面から",
  toChoose: "好きな局面から始めるには、検討盤で局面を作ってください。",
  given: "指定",
  givenMoves: (squares) => `${squares.join(" ")} の後から始まります。`,
};
