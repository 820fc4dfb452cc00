import type { progress as english } from "../en/progress";
import { date, level, list, number, signed } from "./grammar";

const achievement = {
  first_flip: { name: "はじめの一局", detail: "対局を最後まで打つ。" },
  four_corners: { name: "四隅制覇", detail: "四隅をすべて取って、終局で勝つ。" },
  overwhelming_win: { name: "圧勝", detail: "52石以上で終局する。" },
};

const MODES = {
  ranked: "レート対局",
  online: "フリー対局",
  computer: "コンピューター",
  local: "1台でふたり",
  unknown: "対局",
};

export const progress: typeof english = {
  achievement,
  date,
  number,
  signed,
  modes: MODES,
  mode: (mode, against) => (against ? `コンピューター（${level[against]}）` : MODES[mode]),

  rating: {
    label: "レート",
    value: (value, provisional) => `${value}${provisional ? "?" : ""}`,
    provisional: "暫定",
    provisionalLabel: "暫定レート",
    provisionalNote: "「?」は暫定レートの印です。対局を重ねると確定します。",
  },

  earned: {
    label: "報酬",
    pending: "報酬を集計しています…",
    experience: "経験値",
    points: (n) => `${signed(n)} XP`,
    accountLevel: (n) => `アカウントレベル ${n}`,
    reversiLevel: (n) => `リバーシレベル ${n}`,
    ratingIs: (rating, change) => `レートは${rating}（${signed(change)}）です。`,
    gained: (n) => `経験値を${n}獲得しました。`,
    unlocked: (names) => `新しく獲得：${list(names)}。`,
    none: {
      local: "1台でのふたり対局に報酬はありません。",
      assisted: "待ったかヒントを使ったため、報酬はありません。",
      out: "最後まで打たなかった対局では、経験値は得られません。",
      short: "着手が5手に満たないため、経験値はありません。",
    },
    withheld: {
      short_game: "ごく短い対局ではレートは上がらず、経験値も1日3局までです。",
      same_opponent: "同じ相手との対局が今日20局を超えたため、得られるものはありません。",
      chosen_position: "指定局面からの対局に報酬はありません。",
      unknown: "この対局に報酬はありません。",
    },
  },

  profile: {
    title: "プロフィール",
    missing: "プレイヤーが見つかりません",
    missingDetail: "アカウントが削除か停止されたか、リンクが途中で切れているようです。",
    joined: (at) => `${date(at)}に参加`,
    unrated: "レートなし",
    established: "確定",
    rankedGames: (n) => `レート対局 ${number(n)}局`,
    played: "対局数",
    accountLevel: "アカウントレベル",
    reversiLevel: "リバーシレベル",
    toNext: (n, next) => `レベル${next}まであと${number(n)}\u00a0XP`,
    chart: "レートの推移",
    chartSummary: (games, low, high, last) =>
      `レート対局${games}局で、最低${low}、最高${high}、現在は${last}です。`,
    chartPoint: (rating, at) => `${date(at)}：${rating}`,
    noChart: "レート対局はまだありません",
    noChartDetail: "1局目を終えると、ここにグラフが描かれます。",
    achievements: "実績",
    earned: "獲得済み",
    notEarned: "未獲得",
    computerWins: "コンピューターへの勝利数",
    games: "対局",
    noGames: "終わった対局はまだありません",
    noGamesDetail: "終わった対局はすべてここに残り、再生できます。",
    outcome: { win: "勝ち", loss: "負け", draw: "引き分け" },
    wonBy: (name) => `${name}の勝ち`,
    offTheBoard: {
      resigned: "（投了）",
      timeout: "（時間切れ）",
      left: "（棄権）",
      disconnected: "（棄権）",
      unknown: "（棄権）",
    },
    against: (names) => `対 ${list(names)}`,
    score: (own, other) => `${own}–${other}`,
  },

  replay: {
    droppedOut: "途中で離脱",
    missing: "対局が見つかりません",
    missingDetail:
      "対局は、無効にならなければ終了の直後に表示され、対局者が1人でも残っているかぎり保存されます。",
    controls: "棋譜の再生",
    first: "最初",
    previous: "戻る",
    next: "進む",
    last: "最後",
    opening: "初期配置です。",
    move: (n) => `${n}手目。`,
  },

  equipment: {
    title: "盤と石",
    lead: "盤の見た目を選べます。相手の画面には、相手の選んだものが表示されます。",
    slots: { surface: "盤", stones: "石" },
    names: {
      felt: "フェルト",
      kaya: "榧",
      ocean: "海",
      terracotta: "テラコッタ",
      marble: "大理石",
      twilight: "夕暮れ",
      classic: "クラシック",
      flat: "フラット",
      shell: "蛤",
      glass: "ガラス",
      gilded: "金縁",
      jade: "翡翠",
    },
    full: {
      surface: (name) => `${name}の盤`,
      stones: (name) => `${name}の石`,
    },
    inUse: "使用中",
    unlocked: "解放済み",
    locked: "未解放：",
    atLevel: (n) => `レベル${n}`,
    pairing: (surface, stones) => `${surface}の盤と${stones}の石`,
    previewLevel: (name, n) => `お試し表示です。${name}はアカウントレベル${n}で解放されます。`,
    previewAchievement: (name, id) =>
      `お試し表示です。${name}は実績「${achievement[id].name}」で解放されます：${achievement[id].detail}`,
    yours: "どの端末でも、すべての盤に使われます。",
  },
};
