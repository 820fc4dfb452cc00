import type { conduct as english } from "../../en/pages/conduct";
import { signed } from "../grammar";

export const conduct: typeof english = {
  report: {
    title: "プレイヤーを通報",
    titleOf: (name) => `${name}を通報`,
    tournament: "大会名や参加者名を通報",
    detail: "読むのはモデレーターだけです。誰が通報したかは、相手には知らされません。",
    who: "対象",
    what: "通報の種類",
    about: { game: "この対局", person: "迷惑行為", name: "名前" },
    reason: "何が問題ですか？",
    send: "通報する",
    sent: "ありがとうございます。モデレーターが確認します。",
  },

  banned: "利用停止中です",
  bannedUntil: (end) =>
    end ? `${end}まで、Outflankで対局できません。` : "今後、Outflankで対局することはできません。",
  someoneElse: "ご本人でない場合はログイン",
  banStays: "削除しても利用停止は解除されず、その間は同じ名前も使えません。",
  deleted: "アカウントは削除されました。利用停止は続いています。",
  barred: "新しいゲストの受付を停止中です",
  barredDetail:
    "このネットワークからの迷惑行為のため、最長1日、新しいゲストを受け付けていません。アカウントは通常どおり使えます。",

  understood: "確認しました",
  letters: {
    warn: "モデレーターからの警告",
    warnDetail: "次の内容をお読みください。続く場合は、ミュートや利用停止になることがあります。",
    mute: "ミュートされました",
    muted: (end) =>
      `${end ? `${end}まで` : "今後"}、定型文の送信、対局の申し込み、大会や参加者の命名はできません。対局は続けられます。`,
    ban: "利用停止が終わりました",
    banDetail: "一時的に利用停止になっていました。また対局できます。",
    rename: "名前が変更されました",
    renamed: (name) => `新しい名前は「${name}」です。`,
    retitle: "大会の名前が変更されました",
    retitled: (name) => `新しい名前は「${name}」です。`,
    entrant: "大会の参加者名が変更されました",
    entrantRenamed: (name) => `参加者の1人の名前が「${name}」になりました。`,
    refund: "レートを返還しました",
    refundDetail: "規約に違反したプレイヤーとの対局で失った分です。",
    credit: (pool, points) => `${pool}：${signed(points)}。`,
    other: "モデレーターからのお知らせ",
  },
  undone: {
    title: "措置が取り消されました",
    warn: "以前の警告は取り消されました。",
    mute: "ミュートが解除されました。",
    ban: "利用停止が解除されました。",
    refund: "誤って返還されたレートを、元に戻しました。",
  },
  moderate: "モデレーション",
};
