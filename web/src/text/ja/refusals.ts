import type { refusal as english } from "../en/refusals";

/** By the API's code. Where one code has several causes, its sentence states the whole rule. */
const REASONS: Record<string, string> = {
  bad_name:
    "名前は2〜24文字で、文字か数字を1つ以上含めてください。見えない文字や特殊な文字は使えません。",
  bad_password: "パスワードは8文字以上にしてください。",
  bad_record: "この棋譜は読み取れません。",
  bad_setting: "制限時間は3〜120秒、定員は2〜8人で、着席している人数より少なくはできません。",
  bad_token: "ログインの有効期限が切れました。",
  banned: "このアカウントは利用停止になっています。",
  cannot_export: "この棋譜は、その形式では書き出せません。",
  cannot_hurry: "秒読みを始められるのは、時間無制限の対人戦で、相手の手を10分待ったあとです。",
  account_changed: "アカウントがたったいま変更されました。もう一度お試しください。",
  counts_as_hint: "評価値を見ると、コンピューターとの対局中のヒントとして扱われます。",
  engine_busy: "コンピューターがほかの対局で混み合っています。少し待ってからお試しください。",
  game_over: "この対局は終わっています。",
  game_running: "対局中はできません。",
  needs_account: "アカウントが必要です。先に登録してください。",
  guests_blocked: "このルームにゲストは参加できません。ログインするか、観戦してください。",
  has_account: "すでにアカウントをお持ちです。",
  illegal_move: "そのマスには打てません。相手の石をはさめる空きマスを選んでください。",
  importer_busy: "ほかのファイルを読み込み中です。少し待ってからお試しください。",
  impossible_position: "この局面はありえません。",
  in_live_game: "対人戦の最中はできません。先にその対局を終えてください。",
  level_too_low: "リバーシレベルが、このルームの最低レベルに届いていません。",
  item_locked: "その用具はまだ解放されていません。",
  name_taken: "その名前はすでに使われています。",
  no_game: "対局はまだ始まっていません。",
  nothing_to_import:
    "棋譜が見つかりません。f5d6c3のような手順か、PGN、GGF、WTHORのファイルをどうぞ。",
  no_hints: "ヒントはコンピューターとの対局でだけ使えます。",
  no_settings: "この種類のルームに設定はありません。",
  no_such_game: "その対局は見つかりません。",
  no_such_player: "そのプレイヤーは見つかりません。",
  no_such_puzzle: "その問題は見つかりません。",
  no_such_room: "そのルームは見つかりません。期限が切れたのかもしれません。",
  no_takeback: "返事を待っている「待った」はありません。",
  no_token: "ログインの有効期限が切れました。ページを再読み込みしてください。",
  not_host: "それができるのはホストだけです。",
  not_playing: "あなたはこの対局に参加していません。",
  not_seated: "このルームにあなたの席はありません。",
  not_your_turn: "あなたの番ではありません。",
  nothing_to_undo: "戻せる手がありません。",
  ranked_game: "レート対局に待ったはなく、再戦には両者の同意が必要です。",
  rate_limited: "操作の回数か、開いているルームが多すぎます。",
  removed: "先ほどホストに席から外されました。観戦は続けられます。",
  restoring: "サイトをバックアップから復元しています。少し待ってからお試しください。",
  room_full: "このルームは満席です。観戦はできます。",
  seats_fixed: "このルームの席は決まっていますが、観戦は歓迎です。",
  site_full: "サイトが満員のため、いまは受け付けられません。対局はそのまま残ります。",
  stale_turn: "盤面がすでに変わったため、その手は打てませんでした。",
  takeback_declined: "この手番の「待った」はすでに断られています。",
  takeback_pending: "別の「待った」が返事を待っています。",
  team_empty: "対局を始めるには、両方の側にプレイヤーが必要です。",
  too_chatty: "メッセージは2秒に1回までです。",
  too_large: "大きすぎます。ファイルは1 MiBまでです。",
  too_late: "時間切れのため、この手はコンピューターが代わりに打ちます。",
  too_many_games: "1つのファイルに入っている対局が多すぎます。分けてください。",
  too_many_tokens: "APIトークンの数が上限です。先にひとつ無効にしてください。",
  unavailable: "サイトの一部が一時的に止まっています。少し待ってからお試しください。",
  wrong_secret: "名前、またはパスワードか復旧コードが正しくありません。",
};

const wait = (seconds: number) => (seconds < 120 ? `${seconds}秒` : `${Math.ceil(seconds / 60)}分`);

export const refusal: typeof english = ({ code, detail, retryAfter }) => {
  // What only a program can get wrong keeps the API's own words.
  const reason = REASONS[code] ?? `受け付けられませんでした（${detail}）`;
  return code === "rate_limited" && retryAfter
    ? `${reason}${wait(retryAfter)}後にもう一度お試しください。`
    : reason;
};
