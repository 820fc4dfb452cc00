import type { learning as english } from "../../en/pages/learning";
import { colour } from "../grammar";
import { learning as inBrief } from "../learning";
import { OPENINGS } from "./openings";

const discs = (n: number, exact: boolean) => `${exact ? "" : "約"}${Math.round(n)}石`;

const percent = (share: number) => `${Math.round(100 * Math.max(0, Math.min(1, share)))}%`;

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
    ending: ({ black, white }) =>
      `${black}対${white}で終局です。${black + white < 64 && black !== white ? "空きマスは勝者の石に数えます。" : ""}`,
    shareMove: (n) => ({
      title: "この局面を共有",
      detail: n
        ? `リンクを開くと${n}手目が表示されます。`
        : "リンクを開くと最初の局面が表示されます。",
      link: "この局面へのリンク",
    }),
    reveal: "答えを見る",
    analyse: "検討盤で開く",
    playFromHere: "ここから対局",
    nothingToPlay: "この局面は終局しています。前の局面に戻ってから始めてください。",
    afterGame: "対局が終わると開きます",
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
    afterGame: "対人戦の最中です。その対局が終わると解析を開きます。",
    making: "解析中…",
    ready: "解析が終わりました。",
    graph: "一手ごとの評価値",
    move: (n, side, square) => `${n}手目 ${colour[side]} ${square}`,
    start: "初期配置",
    givenMove: (n, square) => `${n}手目 ${square}（指定の手）`,
    notJudged: "開始時に決められていた手なので、評価しません。",
    reading: "グラフは勝率を表します。点は悪手で、大きいほど重大です。",
    keys: "← と → で一手ずつ進みます。Shiftを押しながらだと悪手へ移動します。",
    grade: { blunder: "大悪手", mistake: "悪手", slip: "緩手" },
    decisive: "敗着",
    best: "最善手",
    only: "唯一の手",
    lost: (loss) => `${Math.round(loss)}石損`,
    decidedAt: (n) => `${n}手目が勝負の分かれ目`,
    mistakes: (n) => `悪手${n}回`,
    lostInAll: (loss, blunders) =>
      `${blunders ? `大悪手${blunders}回、` : ""}合計${Math.round(loss)}石損`,
    firstMistake: "最初の悪手へ",
    ownFirstMistake: "あなたの最初の悪手へ",
    nextMistake: "次の悪手",
    retry: "ここから打ち直す",
    showWhy: "理由を見る",
    showLines: "進行を見る",
    outdated: "以前のコーチによる振り返りで、理由は検証されていません。",
    makeAgain: "もう一度解析",
    chanceFalls: (side, from, to) =>
      `${colour[side]}の勝率は${percent(from)}から${percent(to)}に下がります。`,
    youPlayed: (square) => `${square}に打ちました`,
    answered: (side, square) => `${colour[side]}は${square}と応じました。`,
    playOn: "続けて打てます。",
    noReplies: "対人戦の最中は、エンジンは応手を返しません。",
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
};
