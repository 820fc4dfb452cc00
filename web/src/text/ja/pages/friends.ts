import type { friends as english } from "../../en/pages/friends";

export const friends: typeof english = {
  lead: "お互いにフォローするとフレンドになり、オンラインかどうかが分かります。",
  find: "プレイヤーを探す",
  findOpponent: "相手を名前で探す",
  guestsAreNotFound:
    "名前で見つかるのはアカウントだけです。登録すると、友だちもあなたを探せるようになります。",
  name: "プレイヤーの名前",
  found: (n) => (n ? `${n}人見つかりました。` : "その文字で始まる名前のアカウントはありません。"),

  following: "フォロー中",
  nobody: "まだ誰もいません",
  nobodyDetail: "上の欄で探すか、対局相手のプロフィールからフォローしましょう。",
  state: {
    online: "オンライン",
    playing: "対局中",
    offline: "オフライン",
    oneWay: "フォローされていません",
  },
  stale: (reason) => `この一覧は古いかもしれません。${reason}`,
  followers: "あなたをフォロー中",
  followersLead: "フォローを返すとフレンドになります。",
  challenge: "申し込む",
  follow: "フォロー",
  followBack: "フォローを返す",
  unfollow: "フォロー解除",

  block: "ブロック",
  unblock: "ブロック解除",
  blocked: "ブロック中",
  blockedLead:
    "あなたへの申し込み、あなたのルームへの参加、あなたとのマッチングができません。相手には知らされません。",
  blockTitle: (name) => `${name}さんをブロックしますか？`,
  blockDetail:
    "あなたへの申し込み、あなたのルームへの参加、あなたとのマッチングができなくなり、フォローも解除されます。相手には知らされません。",
  done: {
    follow: {
      made: (name) => `${name}さんをフォローしました。`,
      ended: (name) => `${name}さんのフォローを解除しました。`,
    },
    block: {
      made: (name) => `${name}さんをブロックしました。`,
      ended: (name) => `${name}さんのブロックを解除しました。`,
    },
  },

  linkLead: "リンクは、アカウントのない人にも使えます。",
  whoMay: "申し込みを受け付ける相手",
  challengers: {
    everyone: { label: "全員", detail: "ゲストも含む" },
    accounts: { label: "アカウント", detail: "フレンドのゲストも含む" },
    friends: { label: "フレンド", detail: "お互いにフォロー中の人" },
    nobody: { label: "なし", detail: "自分のリンクは使えます" },
  },
};
