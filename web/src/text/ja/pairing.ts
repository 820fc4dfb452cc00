import type { pairing as english } from "../en/pairing";
import { number } from "./grammar";

export const pairing: typeof english = {
  title: "すぐに対局",
  online: (n) => `${number(n)}人がオンライン`,
  waiting: (n) => `${number(n)}人待ち`,
  searching: "対戦相手を探しています",
  backToGame: "対局に戻る",
  stop: "探すのをやめる",
  slowJoined: "相手が見つかり次第、対局が始まります。サイトを離れてもかまいません。",
  slowWaiting: "待機中（取り消す）",
  slowLeft: "通信対局の相手待ちを取り消しました。",
  yourTurnIn: (n) => (n ? `${number(n)}局であなたの番です` : "相手の手を待っています"),
  showAll: (n) => `${number(n)}局すべて表示`,
};
