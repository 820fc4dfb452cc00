import type { Part } from "../../../api/records";
import type { Schemas } from "../../../model/types";
import type { analysis as english } from "../../en/pages/analysis";
import { colour, date, number } from "../grammar";
import { learning as inBrief } from "../learning";

const FAULTS: Record<Schemas["BadGame"]["code"], string> = {
  not_a_move: "着手として読み取れません。a1〜h8のように書いてください。",
  occupied: "そのマスにはすでに石があります。",
  flips_nothing: "そのマスでは石を返せません。",
  game_over: "対局はその前に終わっています。",
  false_pass: "打てる場所があるので、パスはできません。",
  wrong_colour: "手番が違います。",
  ambiguous:
    "この行は、上の対局の続きとも別の対局とも読めます。1行につなげるか、前に「第2局目:」のような見出しを付けてください。",
  unclosed: "かっこが閉じられていません。",
  cut_short: "ファイルが途中で切れています。",
  bad_start: "開始局面が正しくありません。",
  board_size: "読み込めるのは8×8の盤の棋譜だけです。",
  other_game: "リバーシ以外のゲームの棋譜です。",
  anti_game: "石の少ないほうが勝つアンチルールの対局は読み込めません。",
  too_many_variations: "変化が多すぎます。1局につき400個までです。",
  compressed: "圧縮されたファイルです。先に展開してください。",
  not_text: "画像やPDFなど、テキストではないファイルです。手順をテキストで保存してください。",
  bad_json: "JSONが壊れているか、途中で切れています。",
  only_a_link: "このリンクには手順が含まれていません。手順そのものを貼り付けてください。",
  no_moves: "このファイルに棋譜が見つかりません。棋譜があるはずなら、UTF-8で保存してください。",
  only_names: "名前だけのWTHORファイルです。棋譜の.wtbファイルと一緒に選んでください。",
};
const HOW: Record<Schemas["RecordResult"]["reason"], string> = {
  board: "",
  unstated: "",
  resigned: "（投了）",
  timeout: "（時間切れ）",
  left: "（退出）",
  disconnected: "（切断）",
  agreed: "（合意）",
  adjudicated: "（裁定）",
};
const UNWRITTEN: Partial<Record<Part, string>> = {
  names: "対局者名",
  date: "日付",
  event: "大会名",
  result: "結果",
  ending: "退出や切断（投了として書きます）",
  variations: "変化",
  times: "消費時間",
  given: "どの手が指定の手か",
  time_control: "持ち時間",
  brackets: "名前の中の角かっこ",
};

const mib = (bytes: number) => number(Math.ceil((10 * bytes) / 2 ** 20) / 10);

export const analysis: typeof english = {
  analysis: {
    ...inBrief.analysis,
    over: "終局です",
    thinking: "手を読んでいます…",
    best: (square) => `最善は${square}です。`,
    resting: "たくさんの局面を調べました。評価値は1分以内に戻ります。",
    inLiveGame: "対人戦の最中は評価値を表示できません。盤はそのまま使えます。",
    ownPosition:
      "この手順は、あなたが対局中の通信対局の局面を通ります。その対局が先へ進むか終わると、エンジンを使えます。",
    yourGames: "あなたの対局",
    givenSoFar: "ここまで指定の手",
    countsAsHint: "評価値を見ると、コンピューターとの対局中のヒントとして扱われます。",
    showValues: "評価値を表示",
    giveUpTitle: "それらの対局の報酬をあきらめますか？",
    giveUpDetail: "途中のコンピューター対局では、経験値も実績も得られなくなります。",
    empty: "黒も白も自由に打てます。戻って別の手を打つと、変化になります。",
    keys: "矢印キーで一手ずつ、Shiftと一緒で変化を切り替えます。",
    review: "この手順を振り返る",
    bestLines: "最善の進行",
    lineOf: (square) => `${square}からの最善の進行`,
    depth: (moves) => `終局時の石差（${moves}手読み）`,
    solved: "終局時の石差（読み切り）",
    goDeeper: "深く読む",
    wentDeeper: "深い読みが終わりました。",
    shown: "表示",
    turn: "回転",
    mirror: "反転",
    promote: "本譜にする",
    remove: "ここから削除",
    removed: "削除しました。元に戻せます。",
    undoRemove: "削除を元に戻す",
    rewritten: "本譜が実際の対局と違うため、元の結果は書き出しません。",
    badMove: (n, move) => `このリンクの${n}手目「${move}」は打てないため、その手前で止めました。`,
    badStart: "このリンクの局面を読み取れません。",
  },

  editor: {
    open: "盤面を編集",
    title: "盤面の編集",
    how: "マスを選ぶと石を置き、もう一度選ぶと取り除きます。",
    brush: "置く石",
    erase: "消す",
    toMove: "手番",
    impossible: "対局では現れない局面です",
    vacant: (square) => `中央の4マスが空くことはありません。${square}に石を置いてください。`,
    stray: (square) => `${square}の石が離れています。ほかの石で中央とつなぐか、消してください。`,
    flaw: "修正が必要",
    over: "どちらも打てないので、終局の局面です。",
    passes: (side) => `${colour[side]}は打てる場所がないので、パスになります。`,
    clear: "すべて消す",
    reset: "初期配置",
    cancel: "キャンセル",
    done: "完了",
  },

  importing: {
    open: "読み込み",
    title: "棋譜の読み込み",
    paste: "棋譜を貼り付け",
    example: "f5 d6 c3 d3 c4 …",
    formats:
      "棋譜文字列、手順入りのリンク、PGN、GGF、SGF、CSV、JSON、WTHOR（6\u00a0MiBまで）。ここにドロップもできます。",
    read: "テキストを読み込む",
    choose: "ファイルを選ぶ",
    reading: "棋譜を読んでいます…",
    tooLarge: "6 MiBを超えています。小さなファイルに分けてください。",
    found: (n) => `${number(n)}局を読み込みました`,
    search: "対局者、大会、日付、手順で検索",
    noMatch: "該当する対局はありません",
    noMatchDetail: "名前の一部、年、f5d6のような最初の手順でお試しください。",
    game: (n) => `第${number(n)}局`,
    score: (black, white) => `${black}–${white}`,
    length: (n) => `${n}手`,
    unfinished: "途中まで",
    outcome: ({ winner, reason = "unstated" }) =>
      `${winner ? `${colour[winner]}の勝ち` : "引き分け"}${HOW[reason]}`,
    unread: {
      names: "対局者名を表示するには、WTHOR.JOUを棋譜と一緒に選んでください。",
      event: "大会名にはWTHOR.TRNも必要です。",
      comments: "コメントは読み込まれません。",
      clocks: "残り時間は読み込まれません。",
      komi: "コミは結果に含まれません。",
      times: "一部の消費時間を読み取れませんでした。",
      given: "指定の手の数を読み取れないため、すべて対局者の手として扱います。",
      time_control: "延長時間や特殊な持ち時間は保存されません。",
      long_text: "名前は200文字までに切り詰めました。",
    },
    bad: (n) => `${number(n)}局を読み込めませんでした`,
    fault: ({ code, move, move_number }) =>
      `${move_number ? `${move_number}手目「${move ?? ""}」。` : ""}${FAULTS[code]}`,
    place: ({ file, number: n, line }) =>
      `${file ?? `第${number(n)}局`}${line ? `（${number(line)}行目）` : ""}：`,
  },

  collections: {
    ...inBrief.collections,
    lead: "読み込んだ棋譜はここに保存され、どの端末からでも開けます。ほかの人には見えません。",
    list: "棋譜集",
    none: "まだ棋譜がありません",
    noneDetail: "1局でも1年分でも、読み込めば対局者名で検索できます。",
    used: (used, limit) =>
      `棋譜集 ${used.collections}/${limit.collections} · ${mib(used.bytes)}/${mib(limit.bytes)} MiB`,
    facts: ({ games, kept_at }) => `${number(games)}局 · ${date(kept_at)}`,
    player: "対局者名で検索",
    otherWords: "大会、日付、最初の手順で検索",
    matches: (n) => `${number(n)}局が該当します`,
    keptOne: "「読み込んだ棋譜」に保存しました。",
    keptAs: "保存しました：",
    alreadyKeptAs: "すでに保存されています：",
    notKept: "この棋譜は保存されていません。",
    outOfReach: "一時的に保存できません。あとでもう一度読み込んでください。",
    untilReload: "ページを再読み込みするまでは開けます。",
    asGuest: "ゲストの棋譜は、31日間（対局を終えたことがあれば180日間）訪問がないと消去されます。",
    signUpKeeps: "登録すると、ずっと残り、容量も増えます。",
    all: "一覧",
    rename: "名前を変更",
    renameTitle: "棋譜集の名前を変更",
    name: "名前",
    save: "保存",
    renamed: "名前を変更しました。",
    delete: "削除",
    deleting: (n) => ({
      title: "この棋譜集を削除しますか？",
      detail: `${number(n)}局がすべての端末から削除されます。元には戻せません。`,
      yes: "削除",
    }),
    deleted: "棋譜集を削除しました。",
    missing: {
      title: "棋譜集が見つかりません",
      detail: "削除されたか、ほかのプレイヤーのものです。棋譜集は本人だけが開けます。",
    },
  },

  exporting: {
    leftOut(format, parts) {
      const all = parts.flatMap((part) => UNWRITTEN[part] ?? []).join("、");
      const subject = format === "ggf" ? "GGF" : "棋譜文字列";
      return all && `${subject}には、${all}を残せません。PGNならすべて残せます。`;
    },
  },
};
