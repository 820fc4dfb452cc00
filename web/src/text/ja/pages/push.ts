import type { push as english } from "../../en/pages/push";

export const push: typeof english = {
  title: "通知",
  label: "この端末に通知する",
  detail: "通信対局の手番、残り時間、終局、申し込みをお知らせします。",
  denied:
    "このブラウザーはOutflankの通知をブロックしています。サイトの設定で許可してから、もう一度お試しください。",
  unsupported:
    "このブラウザーはサイトからの通知を表示できません。iPhoneやiPadでは、Outflankをホーム画面に追加して、そこから開いてください。",
  insecure: "ブラウザーが通知を許可するのは、アドレスがhttpsで始まるサイトだけです。",
  noService:
    "通知をオンにできませんでした。ブラウザーがプッシュサービスに接続できません。プライベートウィンドウでは使えません。",
};
