import type { accounts as english } from "../en/accounts";
import { guestName } from "./guests";

export const accounts: typeof english = {
  player: {
    guest: "ゲスト",
    guestName,
    bot: "ボット",
    asBot: (name) => `${name}（ボット）`,
    deleted: "退会したプレイヤー",
  },

  session: {
    endedTitle: "セッションが終了しました",
    accountEnded: (name) =>
      `「${name}」のログインが切れました。別の場所でログアウト、変更、または停止された可能性があります。`,
    gameWaits: "進行中の対局は長くは待ちません。",
    guestEnded: (name) => `ゲスト「${name}」が見つかりません。長く利用のないゲストは消去されます。`,
    unknown: "このブラウザーで遊んでいたプレイヤーが見つかりません。",
    kept: "データが一時的に読めないだけなら、復旧後に元のプレイヤーに戻れます。",
    newGuest: "新しいゲストで続ける",
    notDone: "セッションが終了したため、実行されませんでした。",
    signInAgain: "セッションが終了しました。続けるにはログインしてください。",
    signUpAfresh: "セッションが終了したため、対局と成績は引き継がれません。",
    playingAs: (name) => `${name}として遊んでいます。`,
    replaced: (before, after) => `プレイヤーが${before}から${after}に変わりました。`,
    backTitle: "おかえりなさい",
    backDetail: (name) =>
      `このブラウザーで遊んでいた${name}のデータが戻りました。メニューからいつでも切り替えられます。`,
    goOnAs: (name) => `${name}で続ける`,
    stayAs: (name) => `${name}のままにする`,
  },

  entry: {
    signUp: "登録",
    signUpTitle: "アカウントを作る",
    signUpDetail: "ゲストとしての対局と成績は、進行中の対局も含めて引き継がれます。",
    create: "アカウントを作成",
    name: "名前",
    nameRule: "2〜24文字。どの文字でも使えます。全員に表示されます。",
    password: "パスワード",
    newPassword: "新しいパスワード",
    passwordRule: "8文字以上。",
    showPassword: "パスワードを表示",
    haveAccount: "アカウントをお持ちの方",
    signIn: "ログイン",
    signInDetail:
      "ゲストとしての対局や席は既存のアカウントには移らないため、進行中の対局は負けになります。",
    signedIn: (name) => `${name}としてログインしました。`,
    forgot: "パスワードをお忘れですか？",
    recoverTitle: "アカウントの復旧",
    recoverDetail: "保存した復旧コードを入力してください。ほかの端末はすべてログアウトされます。",
    recover: "新しいパスワードを設定",
    backToSignIn: "ログインに戻る",
    signOut: "ログアウト",
    signOutInGame: {
      title: "対局中にログアウトしますか？",
      detail: "1分以内に戻らないと負けになります。",
      yes: "ログアウト",
    },
    signedOut: "ログアウトしました。",
  },

  secret: {
    code: "復旧コード",
    codeTitle: "復旧コードを保存してください",
    codeDetail:
      "メールアドレスをお預かりしないため、パスワードを忘れたときはこのコードだけが頼りです。表示されるのは一度きりです。",
    codeFile: (name, code) => `Outflank 復旧コード\n\n名前：${name}\nコード：${code}\n`,
    token: "APIトークン",
    tokenTitle: "APIトークンを保存してください",
    tokenDetail: "このトークンがあれば、誰でもあなたとして対局できます。表示は一度きりです。",
    copy: "コピー",
    copied: "コピーしました。",
    copyByHand: "選択しました。そこからコピーしてください。",
    download: "ダウンロード",
    saved: "保存しました",
  },
};
