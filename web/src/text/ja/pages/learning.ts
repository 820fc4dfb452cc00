import type { learning as english } from "../../en/pages/learning";
import { coach, result } from "./coach";
import { colour, number } from "../grammar";
import { learning as inBrief } from "../learning";
import { OPENINGS } from "./openings";

const discs = (n: number, exact: boolean) => `${exact ? "" : "約"}${Math.round(n)}石`;

function span(seconds: number): string {
  const tenths = (n: number) => Math.round(10 * n) / 10;
  if (seconds < 120) return `${tenths(seconds)}秒`;
  if (seconds < 3600) return `${tenths(seconds / 60)}分`;
  return seconds < 86400 ? `${tenths(seconds / 3600)}時間` : `${tenths(seconds / 86400)}日`;
}

export const learning: typeof english = {
  study: {
    ...inBrief.study,
    exact: "読み切り",
    outlook(lead, exact) {
      const side = colour[lead > 0 ? "black" : "white"];
      const by = Math.round(Math.abs(lead));
      if (exact) return `最善を尽くせば${by ? `${side}の${by}石勝ち` : "引き分け"}です。`;
      return by ? `${side}が約${by}石リードしています。` : "形勢はほぼ互角です。";
    },
    opening: (name) => OPENINGS[name] ?? name,
    reveal: "答えを見る",
    analyse: "検討盤で開く",
    playFromHere: "ここから対局",
    nothingToPlay: "この局面は終局しています。前の局面に戻ってから始めてください。",
    export: "書き出し",
    format: "形式",
    formats: { transcript: "棋譜文字列", pgn: "PGN", ggf: "GGF" },
    record: "棋譜",
    copy: "コピー",
    copied: "コピーしました。",
    copyByHand: "テキストを選択しました。そこからコピーしてください。",
    download: "ダウンロード",
  },

  review: {
    ...inBrief.review,
    offer: "一手ごとの損失と、勝負の分かれ目がわかります。",
    make: "この対局を振り返る",
    progress: (done, all) => `解析中：${all}手中${done}手`,
    afterGame: "対人戦の最中です。その対局が終わると解析を始めます。",
    making: "解析中…",
    ready: "解析が終わりました。",
    graph: "一手ごとの評価値",
    move: (n, side, square) => `${n}手目 ${colour[side]} ${square}`,
    start: "初期配置",
    givenMove: (n, square) => `${n}手目 ${square}（指定の手）`,
    notJudged: "開始時に決められていた手なので、評価しません。",
    reading: "グラフは形勢を石差で表します。点は悪手です。",
    keys: "← と → で一手ずつ進みます。Shiftを押しながらだと悪手へ移動します。",
    mistake: "悪手",
    decisive: "敗着",
    best: "最善手",
    only: "唯一の手",
    lost: (loss) => `${Math.round(loss)}石損`,
    coach,
    decidedAt: (n) => `${n}手目が勝負の分かれ目`,
    mistakes: (n) => `悪手${n}回`,
    lostInAll: (loss) => `合計${Math.round(loss)}石損`,
    firstMistake: "最初の悪手へ",
    ownFirstMistake: "あなたの最初の悪手へ",
    nextMistake: "次の悪手",
    retry: "ここから打ち直す",
    showBest: "最善手を見る",
    hideBest: "最善手を隠す",
    bestWas: (square) => `最善は${square}でした。`,
    find: (side) => `${colour[side]}のもっと良い手を探しましょう`,
    inTheGame: (square) => `実戦では${square}に打ちました。`,
    verdict: {
      best: (square) => `正解！${square}が最善です`,
      good: (square) => `惜しい！${square}も良い手です`,
      mistake: (square) => `残念、${square}は悪手です`,
    },
    costs: (loss, exact) => `${discs(loss, exact)}の損です。`,
    revealed: (square) => `最善手は${square}です`,
    valuesNote: "数字は、手番の側から見た終局時の石差です。",
    another: "別の手を試す",
    goOn: "検討盤で続ける",
    back: "対局に戻る",
    nothing: "振り返る対局がありません",
    nothingDetail: "検討盤で棋譜を読み込むか手を並べると、そこから振り返れます。",
  },

  times: {
    title: "消費時間",
    took: (side, seconds) => `${colour[side]} ${span(seconds)}`,
    longest: (seconds) => `最長 ${span(seconds)}`,
    given: "指定の手は計時なし",
    untimed: "計時なし",
  },

  puzzles: {
    ...inBrief.puzzles,
    lead: "正解が一手しかない終盤の問題です。見つけたら、最善の応手を相手に打ち切りましょう。",
    difficultyDetail: {
      easy: "空きマスも選択肢もわずか",
      medium: "もう少し先まで数えよう",
      hard: "誘いの罠がある長い終盤",
    },
    emptiesLabel: "空き",
    again: "もう一度解く",
    more: "ほかの問題",
    tally: (n) => (n ? `このブラウザで${number(n)}問正解しました。` : "難しさを選んでください。"),
    mine: "自分の負けた対局から",
    mineLead: "最近の20局のうち、勝ちや引き分けを逃した終盤です。",
    noneMine: "あなたの対局からの問題はまだありません",
    noneMineDetail: "正解が一手だけの終盤を逃して負けると、ここに問題として並びます。",
    playAGame: "対局する",
    missing: "問題が見つかりません",
    missingDetail: "リンクが途中で切れていないか確認してください。",
    findIt: "正解は一手だけです。見つけたら、最善の応手を相手に打ち進めましょう。",
    right: (square) => `正解！${square}です`,
    keepGoing: "このまま最後まで打ち切りましょう。",
    wrong: (square) => `${square}ではありません`,
    answer: (square) => `正解は${square}です`,
    outcome: (lead) => `最善を尽くすと、その手は${result(lead)}になります。`,
    won: "お見事！",
    playedOut: "その手順です",
    notCounted: "答えを見た問題は、正解数に入りません。",
    seen: "答えを確認済み",
    wonDetail: (lead) => (lead ? `${lead}石勝ちです。` : "引き分けに持ち込みました。"),
    next: "次の問題",
    all: "問題の一覧",
    source: "元の対局を見る",
  },
};
