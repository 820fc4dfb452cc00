import type { challenge as english } from "../../en/pages/challenge";

export const challenge: typeof english = {
  to: (name) => `${name}さんに申し込む`,
  byLink: "リンクで対局を申し込む",
  send: "申し込む",
  makeLink: "リンクを作る",
  stakes: "対局の種類",
  countsIn: (pool) => `「${pool}」のレートが変動します。手番は抽選です。`,
  unrated: {
    guest: "フリー対局です。レート対局はアカウント同士で行います。",
    bot: "フリー対局です。人とボットの対局にレートはつきません。",
    position: "レート対局にするには、別の開始局面を選んでください。",
  },
  ratedIn: (pool) => `レート（${pool}）`,
  youPlay: (colour) => `あなたは${colour}`,
  colourDrawn: "手番は抽選",
  you: "あなた",
  anyone: "どなたでも",

  arrived: (name, terms) => `${name}さんから対局の申し込みです：${terms}`,
  waitingForYou: (n) => `対局の申し込み：あなた宛てに${n}件`,
  received: "あなた宛て",
  sent: "あなたから",
  noneOpen: "返事待ちの申し込みはありません。",
  accept: "受ける",
  decline: "断る",
  notNow: "今はやめる",
  withdraw: "取り下げる",
  tooLate: "ちょうど受けられたところで、対局が始まっています。",

  challengesYou: (name) => `${name}さんからの申し込み`,
  startsAtOnce: "受けるとすぐに対局が始まります。",
  needsAccount:
    "レート対局と通信対局にはアカウントが必要です。登録かログインをすると受けられます。",
  makerAway: (name) => `${name}さんはいま離れています。戻ってきたら受けられます。`,
  waiting: "対局相手を待っています",
  waitingFor: (name) => `${name}さんの返事待ち`,
  keptWhileHere:
    "ほかのページを見ていても、始まれば対局に移動します。このタブを閉じたり再読み込みしたりすると、申し込みは取り下げられます。",
  keptWhileSending:
    "どのページにいても、始まれば対局に移動します。リンクを送りに離れるときは、5分以内に戻ってください。",
  keptForDays: "ここで待つ必要はありません。申し込みは2週間有効です。",
  forAnother: "ほかの人への申し込み",
  forAnotherDetail: (name) => `返事ができるのは${name}さんだけです。`,
  invite: {
    title: "リンクを送る",
    inviteDetail: "最初に受けた人と対局します。",
    link: "申し込みのリンク",
    qr: "申し込みのリンクのQRコード",
  },

  over: {
    accepted: "対局が成立しました",
    declined: "申し込みは見送られました",
    withdrawn: "申し込みは取り下げられました",
    lapsed: "申し込みは失効しました",
    unknown: "申し込みは終了しました",
  },
  accepted: (name) => `${name}さんが申し込みを受けました。`,
  youAccepted: "申し込みを受けました。",
  declined: (name) => `${name}さんが申し込みを断りました。`,
  youDeclined: "申し込みを断りました。",
  withdrawn: (name) => `${name}さんが申し込みを取り下げました。`,
  youWithdrew: "申し込みを取り下げたか、そのタブを閉じたか、再読み込みしました。",
  lapsed:
    "この申し込みはもう有効ではありません。申し込んだ人が離れたり別の対局を始めたりしたとき、または時間がたつと失効します。",
  toGame: "対局へ",
  watch: "観戦する",
  again: "もう一度申し込む",
  back: "こちらから申し込む",
  missing: "申し込みが見つかりません",
  missingDetail:
    "申し込みは、終わってから1日で消えます。リンクが途中で切れているのかもしれません。",
};
