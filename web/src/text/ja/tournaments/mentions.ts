import type { MentionCatalogue } from "../../mentions";
import { number } from "../grammar";
import { tournaments } from "../refusals/tournaments";

export const jaMentions: MentionCatalogue = {
  system: { swiss: "スイス式", round_robin: "総当たり", arena: "アリーナ", unknown: "大会" },
  doubleRoundRobin: "2回総当たり",
  official: (pool) => `${pool}アリーナ`,
  realBoards: "実際の盤",
  rounds: (n) => `全${n}回戦`,
  players: (n) => `${number(n)}人`,
  open: "参加受付中",
  startsIn: "開始まで",
  endsIn: "終了まで",
  starting: "まもなく開始",
  running: "開催中",
  paused: "一時停止中",
  closing: "最後の対局を集計中",
  finished: "終了",
  roundOf: (round, rounds) => (rounds ? `${round}回戦（全${rounds}回戦）` : `${round}回戦`),
  directing: "主催",
  entered: "参加中",
  all: "すべての大会",

  begun: "大会の対局が始まりました。",
  begunThere: "対局が始まりました。",
  overtaken: "大会は終了しました。この対局は続けられますが、大会の成績には入りません。",
  toBoard: "自分の盤へ",
  pause: "休憩する",
  pausedYou: "復帰するまで、次の対局は組まれません。",
  goingBack: (seconds) => `${seconds}秒後に順位表へ戻ります。`,
  leavingIn: (seconds) => `${seconds}秒後に移動`,
  stay: "ここに残る",

  refusals: tournaments,
};
