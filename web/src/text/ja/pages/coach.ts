import type { CoachReason } from "../../../model/types";
import type { coach as english } from "../../en/pages/coach";
import { colour } from "../grammar";

export const result = (lead: number) =>
  lead > 0 ? `${lead}石勝ち` : lead < 0 ? `${-lead}石負け` : "引き分け";

const MARKED: Record<CoachReason["kind"], string> = {
  wipeout: "残りの石",
  gives_corner: "新しい隅",
  misses_corner: "新しい隅",
  swindle: "連打の手",
  wedge: "割り込んだ石",
  unbalanced_edge: "攻められるウイング",
  diagonal: "ラインを通す石",
  must_pass: "パスさせる手",
  misses_pass: "パスさせる手",
  parity: "手止まり",
  closed_region: "自分だけ打てる空き",
  beside_corner: "X打ちの石",
  stable_edge: "辺の確定石",
  safe_moves: "安全な手",
  mobility: "打てる場所",
  tempo: "余裕手",
  frontier: "外側の石",
};

const reason: typeof english.reason = ({ kind, side, played, instead }, mover, mine) => {
  const them = colour[mover === "black" ? "white" : "black"];
  const you = mine ? "あなた" : colour[mover];
  const later = played.at > 1 ? `${played.at - 1}手後に` : "この時点で";
  const counted = `${later}${side === mover ? you : them}の${MARKED[kind]}は${played.count}、最善手なら${instead.count}です。`;
  const [square = ""] = played.squares;
  switch (kind) {
    case "wipeout":
      return `この手では、${you}の石は全滅します。`;
    case "gives_corner":
      return `この手は${played.at > 2 ? later : ""}${them}に${square}の隅を取らせてしまいます。`;
    case "misses_corner":
      return "最善手なら取れた隅を逃します。";
    case "swindle":
      return `この手は${them}に連打を許します。2個空きの片方に打たれても、${you}は打ち返せません。`;
    case "wedge":
      return `この手は、辺にある${you}の石の間の${square}に${them}の割り込みを許します。`;
    case "unbalanced_edge":
      return `この手は、${you}のウイングをX打ちで攻められます。`;
    case "diagonal":
      return `この手は${them}に対角線のラインを通され、${you}はそこから隅を取れません。`;
    case "must_pass":
      return `この手では${you}は${played.count}回パスになります。最善手なら${instead.count}回です。`;
    case "misses_pass":
      return `最善手なら${them}を${instead.count}回パスさせられますが、この手では${played.count}回です。`;
    case "parity":
      return `偶数理論で損をします。${them}の手止まりは${played.count}か所、最善手なら${instead.count}か所です。`;
    case "closed_region":
      return `この手は、${them}だけが打てる領域を残します。`;
    case "beside_corner":
      return `この手は、空いている隅の斜めとなりの${square}に${you}の石を残します。`;
    case "stable_edge":
      return `辺で損をします。${counted}`;
    case "safe_moves":
      return `安全な手の数で損をします。${counted}`;
    case "mobility":
      return `手数で損をします。${counted}`;
    case "tempo":
      return `手損になります。${counted}`;
    case "frontier":
      return `${side === mover ? "壁を作ってしまいます" : `${them}の壁を崩してしまいます`}。${counted}`;
  }
};

export const coach: typeof english = {
  reason,
  advice({ advice, explanation, colour: mover }, mine) {
    const first = explanation?.reasons[0];
    if (first) return reason(first, mover, mine);
    if (advice?.cause !== "throws_ending") return "";
    return `読み切ると、この手は${result(advice.played)}、最善手なら${result(advice.best)}です。`;
  },
  marked: ({ kind, side }) => `${colour[side]}の${MARKED[kind]}`,
  caption: (marked, n) => `${marked}：${n || "なし"}`,
  compared: (played, best) => `${played}と${best}の比較`,
  whichLine: "手順",
  afterPlayed: (square) => `実戦 ${square}`,
  afterBest: (square) => `最善 ${square}`,
  noReason: "一つの理由では説明できない差です。それぞれの最善の進行を見比べてください。",
  close: "比較を閉じる",
};
