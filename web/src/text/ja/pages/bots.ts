import type { bots as english } from "../../en/pages/bots";

export const bots: typeof english = {
  lead: "プレイヤーが動かしているプログラムです。人とボットの対局はレート対局になりません。",
  online: "オンラインのボット",
  none: "オンラインのボットはいません",
  noneDetail:
    "ボットは、持ち主が動かしている間ここに表示されます。サイトのコンピューターとはいつでも対局できます。",
  playComputer: "コンピューターと対局",
  accountsOnly: "アカウントのみ",

  yourOwn: "自分のボットを動かす",
  yourOwnLead: "NBoardかGTPに対応したエンジンなら、ここで対局できます。",
  signUp: "ボット専用のアカウントを新しく登録します。",
  makeToken: "そのアカウントのページでトークンを作ります。",
  run: "Outflankをインストールし、トークンとエンジンの起動コマンドを入れて次を実行します。",
  api: "クライアントを自作する場合は、APIの仕様をご覧ください。",
};
