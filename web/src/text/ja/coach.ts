import type { coach as english } from "../en/coach";
import { colour } from "./grammar";

export const result = (lead: number) =>
  lead > 0 ? `${lead}石勝ち` : lead < 0 ? `${-lead}石負け` : "引き分け";

export const coach: typeof english = (move, mine) => {
  if (!move.advice) return "";
  const { cause, square, played, best } = move.advice;
  const mover = mine ? "あなた" : colour[move.colour];
  const them = colour[move.colour === "black" ? "white" : "black"];
  switch (cause) {
    case "gives_corner":
      return `この手は${them}に${square}の隅を取らせてしまいます。`;
    case "misses_corner":
      return `${mover}は${square}の隅を取れました。`;
    case "misses_pass":
      return `${square}に打てば、${them}をパスさせられました。`;
    case "must_pass":
      return `${them}が${square}に打つと、${mover}は打てる場所がなくパスになります。`;
    case "throws_ending":
      return `最善を尽くせば${square}は${result(best)}、この手は${result(played)}です。`;
    case "stable_edge":
      return `${square}に打てば、${mover}の辺の確定石が${best - played}個多くなります。`;
    case "few_safe_moves":
      return played
        ? `${them}が${square}に打つと、${mover}には隅を渡さない手が1つしか残りません。`
        : `${them}が${square}に打つと、${mover}はどこに打っても隅を渡すことになります。`;
    case "mobility":
      return `この手では${them}の打てる場所が${played}か所残りますが、${square}なら${best}か所です。`;
    case "unclear":
      return `${square}のほうが${move.exact ? "" : "約"}${Math.round(move.loss)}石得でした。`;
  }
};
