export const records = {
  bad_record: "この棋譜は読み取れません。",
  cannot_export: "この棋譜は、その形式では書き出せません。",
  importer_busy: "ほかのファイルを読み込み中です。少し待ってからお試しください。",
  impossible_position: "この局面はありえません。",
  nothing_to_import:
    "棋譜が見つかりません。f5d6c3のような手順か、PGN、GGF、WTHORのファイルをどうぞ。",
  too_large: "大きすぎます。ファイルは1 MiBまでです。",
  too_many_games: "1つのファイルに入っている対局が多すぎます。分けてください。",
};
