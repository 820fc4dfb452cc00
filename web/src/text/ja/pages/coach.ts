import type { coach as english } from "../../en/pages/coach";
import { colour } from "../grammar";

export const result = (lead: number) =>
  lead > 0 ? `${lead}石勝ち` : lead < 0 ? `${-lead}石負け` : "引き分け";

export const coach: typeof english = (move, mine, reply) => {
  if (!move.advice) return "";
  const { cause, square, played, best } = move.advice;
  const mover = mine ? "あなた" : colour[move.colour];
  const them = colour[move.colour === "black" ? "white" : "black"];
  switch (cause) {
    case "wipeout":
      return `${them}が${square}に打つと、${mover}の石は全滅します。`;
    case "gives_corner":
      return `この手は${them}に${square}の隅を取らせてしまいます。`;
    case "misses_corner":
      return `${mover}には、隅を取るもっと良い手がありました。`;
    case "misses_pass":
      return `最善手なら、${them}をパスさせられました。`;
    case "must_pass":
      return `${them}が${square}に打つと、${mover}は打てる場所がなくパスになります。`;
    case "throws_ending":
      return `読み切ると、この手は${result(played)}、最善手なら${result(best)}です。`;
    case "stable_edge":
      return `最善手なら、${mover}の辺の確定石が${best - played}個多くなります。`;
    case "few_safe_moves":
      return played
        ? `${them}が${square}に打つと、${mover}には隅を渡さない手が1つしか残りません。`
        : `${them}が${square}に打つと、${mover}はどこに打っても隅を渡すことになります。`;
    case "beside_corner":
      return `この手は、空いている${square}の隅のとなりに石を置いてしまいます。`;
    case "early_corner":
      return `隅を急ぐ必要はありません。最善手のあとでも${square}は取れます。`;
    case "mobility":
      return `この手では${them}の打てる場所が${played}か所残りますが、最善手なら${best}か所です。`;
    case "parity":
      return `この手は${played}個空きの偶数の領域に入ります。最善手は、最後の一手を狙える奇数の領域にあります。`;
    case "misses_quiet_move":
      return `この手は外側の石を${played}個返します。内側の石だけを返す中割りがありました。`;
    case "frontier":
      return `この手は壁を作ります。空きマスに接する${mover}の石が${played}個になりますが、最善手なら${best}個です。`;
    case "own_mobility":
      return `${them}が${square}に打つと、${mover}の打てる場所は${played}か所です。最善手なら${best}か所以上残ります。`;
    case "key_square":
      return `お互いに打ちたい急所を、${them}に譲ってしまいます。`;
    case "gives_quiet_move":
      return `この手は${them}に、内側の石だけを返す${square}の中割りを与えます。`;
    case "unclear": {
      const loss = `${move.exact ? "" : "約"}${Math.round(move.loss)}石`;
      return reply
        ? `${them}に${reply}と応じられると、${mover}は最善手より${loss}損をします。`
        : `別の手のほうが${loss}得でした。`;
    }
  }
};
