import type { standing as english } from "../../en/pages/standing";
import { number } from "../grammar";

export const standing: typeof english = {
  leaderboard: {
    board: "部門",
    kinds: { rating: "レート", experience: "経験値", wins: "勝利数" },
    against: "コンピューターの強さ",
    period: "期間",
    periods: { all: "通算", week: "今週" },
    lead: "Outflankの上位プレイヤーです。週は月曜日（UTC）に始まります。",
    rank: "順位",
    player: "プレイヤー",
    empty: "まだ誰もいません",
    emptyDetail: {
      rating: "レート対局を1局打てば、あなたが1位です。",
      experience: "どの対局でも、終えればここに名前が載ります。",
      wins: "待ったもヒントも使わずに勝って、一番乗りしましょう。",
    },
    unplaced: "あなたはまだこのランキングに載っていません。",
    noGuests: "ランキングに載るにはアカウントが必要です。",
    noBots: "ボットはランキングに載りません。",
  },

  rewards: {
    lead: "対局で経験値がたまり、レベルが上がると新しい盤と石が使えるようになります。",
    table: "1局あたりの経験値",
    game: "対局",
    columns: { win: "勝ち", draw: "引き分け", loss: "負け" },
    rules:
      "終局まで打つか、自分で5手以上打った対局が対象です。投了、退室、コンピューター戦での待ったやヒント、1台でのふたり対局では何も得られません。",
    achievementBonus: (n) => `ひとつごとに、アカウントレベルに${n} XPが加わります。`,
    levels: "レベル",
    levelsDetail:
      "対局の経験値は、リバーシレベルとアカウントレベルの両方に加わります。用具は、ここに示すアカウントレベルで解放されます。",
    level: (n) => `レベル${n}`,
    from: (n) => `${number(n)} XP`,
  },
};
