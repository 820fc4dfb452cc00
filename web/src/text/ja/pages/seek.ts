import type { seek as english } from "../../en/pages/seek";
import { number } from "../grammar";

export const seek: typeof english = {
  waited: "待ち時間",
  held: "しばらくお待ちください",
  startsIn: "探し始めるまで",
  yours: "あなたのレート",
  window: "相手の範囲",
  range: (low, high) => `${low}〜${high}`,
  anyRating: "制限なし",
  others: (n) => `ほかに${number(n)}人が待っています。待つほど範囲が広がります。`,
  empty: "いま待っている人はほかにいません。",
  dodging:
    "マッチングした対局の取り消しや放棄が続いたため、次の対局まで待ち時間があります。最後まで打つと、待ち時間は短くなります。",
  houseBot: "サイトのボットと対局（レートなし）",
  houseBotDetail: "あなたに近い強さのコンピューターです。対戦待ちは取り消されます。",
  meanwhile: "探しながら遊ぶ：",
  computer: "コンピューター",
  pausedTitle: "対戦待ちをしていません",
  pausedDetail: "相手が見つかり次第、対局が始まります。",
  inLiveGame: "対人戦の最中です。先にその対局を終えてください。",
  toGame: "対局に戻る",
  seek: "対戦相手を探す",
  inviteTitle: "レート対局にはアカウントが必要です",
  inviteDetail:
    "レートを手に入れて、実力の近い相手と打ち、ランキングを駆け上がりましょう。必要なのは名前とパスワードだけで、ゲストとしての対局も引き継がれます。",
  casual: "フリーで対局",
};
