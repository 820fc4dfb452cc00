import type { notifications as english } from "../en/notifications";

export const notifications: typeof english = {
  occasions: {
    your_turn: {
      title: "あなたの番です",
      body: (name) => `${name}さんとの対局で、手番が来ました。`,
    },
    reminder: {
      title: "残り時間わずか",
      body: (name) => `${name}さんとの対局で、早めに打ってください。`,
    },
    game_over: { title: "対局終了", body: (name) => `${name}さんとの対局が終わりました。` },
    challenge: { title: "対局の申し込み", body: (name) => `${name}さんから対局の申し込みです。` },
  },
  other: { title: "Outflank", body: (name) => `${name}さんからお知らせがあります。` },
  someone: "退会したプレイヤー",
};
