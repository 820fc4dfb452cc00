import type { ModerationCatalogue } from "../moderation";
import { number } from "./grammar";

export const jaModeration: ModerationCatalogue = {
  lead: "ここでの操作はすべて記録され、あとから取り消せます。",
  forModerators: "モデレーター専用です",
  forModeratorsDetail: "モデレーターは、サイトの運営者が任命します。",
  view: "表示",
  views: { reports: "通報", players: "プレイヤー", log: "記録" },
  search: "検索",
  searchHint: "言葉や名前",
  findHint: "名前、ID、プロフィールのリンク",
  noMatch: "該当するものはありません",
  noMatchDetail: "言葉を減らしてみてください。",

  reports: {
    state: "通報の状態",
    states: { open: "未処理", closed: "処理済み" },
    total: (n) => `通報${number(n)}件`,
    none: "通報はありません",
    noneDetail: "プレイヤーからの通報と、サイトが検出した疑いがここに並びます。",
    about: {
      person: "迷惑行為",
      name: "名前",
      game: "対局",
      tournament: "大会",
      engine: "ソフト使用の疑い",
      unknown: "その他",
    },
    outcome: { closed: "対応済み", dismissed: "却下" },
    from: "通報者：",
    fromSite: "サイトが検出",
    fromNobody: "削除されたプレイヤーからの通報",
    calledThen: (name) => `通報時の名前は「${name}」です。`,
    record: "履歴を開く",
    reopen: "未処理に戻す",
  },

  evidence: {
    caution:
      "これは疑いであり、判定ではありません。数値が誤ることもあるため、措置の前に対局を確認してください。",
    figures: {
      decisions: "評価した手数",
      loss: "1手あたりの損（石）",
      top_loss: "同様の局面でのトップ選手の損",
      record_loss: "最も正確な選手の平均",
      best_share: "最善手の割合",
      top_best_share: "トップ選手の割合",
      time_spread: "考慮時間のばらつき（2以下はほぼ一定）",
    },
    games: "対局",
    allGames: (n) => `${number(n)}局すべてを表示`,
    noGame: "この対局は進行中か、無効または削除済みです。",
  },

  record: {
    games: (n) => `${number(n)}局`,
    profile: "公開プロフィール",
    moderator: "モデレーター",
    outOfReach: "モデレーターへの措置は、運営者だけが行えます。",
    deleted: "このプレイヤーは削除されています。それまでの行為への対応はできます。",
    clean: "ミュートや利用停止は受けていません。",
    ruling: (measure, span) => `${measure}：${span}`,
    acts: "措置",
  },

  log: {
    total: (n) => `措置${number(n)}件`,
    none: "記録はありません",
    noneDetail: "措置は、行った人と理由とともにここに並びます。",
    measures: {
      warn: "警告",
      rename: "名前の変更",
      rename_tournament: "大会名の変更",
      rename_entrant: "参加者名の変更",
      mute: "ミュート",
      ban: "利用停止",
      refund: "レートの返還",
      close: "通報に対応",
      dismiss: "通報を却下",
      appoint: "モデレーターに任命",
      unknown: "措置",
    },
    undoOf: (measure) => `取り消し：${measure}`,
    span: (end) => (end ? `${end}まで` : "無期限"),
    barred: (end) => `同じネットワークからの新しいゲストを${end}まで停止`,
    renamed: (before, after) => `「${before}」から「${after}」へ`,
    refunded: (points, games) => `${number(games)}局で${number(points)}点`,
    by: "担当：",
    byOperator: "運営者による措置",
    stages: { under_way: "処理中", failed: "実行されず" },
    undone: "取り消し済み",
    unread: "未読",
  },

  acts: {
    warn: { name: "警告", detail: "本人に確認を求めます。対局中は、終わってから表示されます。" },
    rename: {
      name: "名前を変更",
      detail: "新しい名前はすべての場所に反映され、本人に通知されます。",
    },
    rename_tournament: { name: "大会名を変更", detail: "主催者に通知されます。" },
    rename_entrant: {
      name: "参加者名を変更",
      detail: "対面の大会で入力された名前が対象です。主催者に通知されます。",
    },
    mute: {
      name: "ミュート",
      detail:
        "対局はできますが、定型文の送信、対局の申し込み、大会や参加者の命名ができなくなります。",
    },
    ban: {
      name: "利用停止",
      detail: "進行中の対局は負けになり、対局待ち、大会、ランキングから外れます。",
    },
    refund: {
      name: "レートを返還",
      detail: "対戦相手がその対局で失った分を一度だけ返還し、通知します。",
    },
    close: { name: "対応済みにする", detail: "通報を閉じます。ほかには何も行いません。" },
    dismiss: { name: "却下", detail: "対応は不要として、通報を閉じます。" },
    undo: {
      name: "取り消す",
      detail: "取り消しは新しい記録になります。ほかの措置はそのままです。",
    },
  },

  form: {
    title: (act, name) => `${act}：${name}`,
    reason: "理由",
    reasonRule: "本人が読みます。通報者がわかることは書かないでください。",
    note: "メモ（任意）",
    noteRule: "記録に残ります。",
    entrant: "参加者",
    name: "新しい名前（任意）",
    nameRule: "空欄なら、無難な名前が自動で付きます。",
    span: "期間",
    spans: { 1: "1時間", 24: "1日", 168: "1週間", 720: "30日", 0: "無期限" },
    bar: "同じネットワークからの新しいゲストも止める",
    barRule:
      "最長1日です。学校などでは、ほかの人も新しく参加できなくなります。既存のプレイヤーには影響しません。",
    noBar: "ネットワークの記録がないため、新しいゲストは止められません。",
    games: "対局",
    loss: (name, points, day) => `${name}、${number(points)}点、${day}`,
    done: "完了しました。",
    underWay: "記録しました。サイトが復旧しだい完了します。",
    failed: "実行されませんでした。プレイヤーか名前が、たったいま使えなくなりました。",
  },
};
