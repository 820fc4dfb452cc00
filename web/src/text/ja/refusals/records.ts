export const records = {
  bad_record: "この棋譜は読み取れません。",
  cannot_export: "この棋譜は、その形式では書き出せません。",
  importer_busy: "混み合っていて読み込めません。少し待つか、ファイルを分けてお試しください。",
  impossible_position: "この局面はありえません。",
  nothing_to_import:
    "棋譜が見つかりません。f5d6c3のような手順か、PGN、GGF、WTHORのファイルをどうぞ。",
  too_large: "大きすぎます。ファイルは6 MiBまでです。",
  too_many_files: "一度に読み込めるファイルは200個までです。",
  too_many_games: "一度に読み込めるのは15,000局までです。分けてください。",
  too_much_to_read: "一度には読み込めない量です。小さなファイルに分けてください。",
};
