export const records = {
  bad_record: "この棋譜は読み取れません。",
  cannot_export: "この棋譜は、その形式では書き出せません。",
  collections_too_large:
    "保存できる容量（ゲストは2 MiB、アカウントは32 MiB）を超えます。棋譜集を削除するか、対局を減らしてください。",
  importer_busy: "混み合っていて読み込めません。少し待つか、ファイルを分けてお試しください。",
  impossible_position: "この局面はありえません。",
  no_space_for_imports: "このサイトには、棋譜を保存する空きがありません。",
  no_such_collection: "その棋譜集はありません。",
  nothing_to_import:
    "棋譜が見つかりません。f5d6c3のような手順か、PGN、GGF、WTHORのファイルをどうぞ。",
  too_large: "大きすぎます。ファイルは6 MiBまでです。",
  too_many_collections:
    "保存できる棋譜集の数（ゲストは50、アカウントは500）に達しています。どれかを削除してください。",
  too_many_files: "一度に読み込めるファイルは200個までです。",
  too_many_games: "一度に読み込めるのは15,000局までです。分けてください。",
  too_much_to_read: "一度には読み込めない量です。小さなファイルに分けてください。",
};
