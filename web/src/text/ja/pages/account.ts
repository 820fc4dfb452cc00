import type { account as english } from "../../en/pages/account";
import { date } from "../grammar";

export const account: typeof english = {
  lead: (name) => `${name}としてログインしています。`,
  guestLead: (name) => `ゲスト（${name}）として遊んでいます。`,
  inviteTitle: "自分のアカウントを持とう",
  inviteDetail:
    "アカウントがあれば、どの端末でも成績を引き継げて、レート対局とランキングにも参加できます。必要なのは名前とパスワードだけで、メールアドレスはいりません。",
  security: "ログイン",
  currentPassword: "現在のパスワード",
  passwordDetail: "変更すると、ほかの端末ではログアウトされます。",
  changePassword: "パスワードを変更",
  passwordChanged: "パスワードを変更しました。",
  codeDetail: "なくしたときは、新しいコードに取り替えられます。",
  newCode: "新しいコードを発行",
  devices: "端末",
  devicesDetail: "この端末も含め、すべてのログインを終了します。",
  signOutEverywhere: "すべての端末でログアウト",
  data: "あなたのデータ",
  export: "書き出し",
  exportDetail: "プロフィール、用具、すべての対局を1つのJSONファイルにまとめます。",
  download: "データをダウンロード",
  notExported: (reason) => `ダウンロードできませんでした。${reason}`,
  erase: "削除",
  eraseDetail: "名前、レート、成績を完全に消去します。",
  delete: "アカウントを削除",
  deleteTitle: "アカウントを削除しますか？",
  deleteWarning:
    "元には戻せません。名前、レート、成績が消去されます。相手の対局記録は、あなたを「退会したプレイヤー」として残ります。",
  deleteForGood: "完全に削除する",
  deleted: "アカウントを削除しました。",
  tokens: "APIトークン",
  tokensDetail: "プログラムがこのアカウントで対局できるようにします。",
  newToken: "トークンを作る",
  botWarning:
    "トークンを作ると、このアカウントは永久にボットになります。ボットと表示され、ランキングから外れ、レート対局の相手もボットだけになります。自分でも遊ぶなら、ボット用に別のアカウントを作ってください。",
  botConsent: "このアカウントを永久にボットにする",
  tokenLabel: "トークンの用途",
  tokenMade: (at) => `${date(at)}に作成`,
  revoke: "無効にする",
  revokeTitle: (label) => `「${label}」を無効にしますか？`,
  revokeDetail: "これを使うプログラムはすぐに止まります。アカウントはボットのままです。",
};
