export const moderation = {
  cannot_undo:
    "この措置は取り消せません。取り消しそのものか、取り消し済みか、実行されなかった措置です。",
  no_such_act: "その記録は見つかりません。",
  no_such_report: "その通報は見つかりません。",
  nothing_to_refund: "これらの対局には、返還できるレーティングが残っていません。",
  report_closed: "その通報はすでに処理されています。",
};
