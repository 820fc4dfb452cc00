/** The words of guests’ names. Two characters and at most four, so that a name fits the score bar. */

const MANNERS = {
  Amber: "琥珀",
  Bold: "大胆",
  Brave: "勇敢",
  Bright: "明朗",
  Brisk: "快活",
  Calm: "冷静",
  Clever: "賢い",
  Cosy: "和み",
  Daring: "冒険",
  Deft: "器用",
  Eager: "熱血",
  Fleet: "俊足",
  Gentle: "温和",
  Glad: "笑顔",
  Golden: "金の",
  Happy: "幸せ",
  Jolly: "愉快",
  Keen: "鋭い",
  Kind: "親切",
  Lively: "元気",
  Lucky: "幸運",
  Merry: "陽気",
  Mighty: "強い",
  Nimble: "身軽",
  Noble: "高貴",
  Plucky: "根性",
  Quick: "早業",
  Quiet: "静か",
  Silver: "銀の",
  Steady: "堅実",
  Sunny: "晴れ",
  Witty: "機転",
};

const ANIMALS = {
  Badger: "アナグマ",
  Beaver: "ビーバー",
  Bison: "バイソン",
  Crane: "ツル",
  Dolphin: "イルカ",
  Falcon: "ハヤブサ",
  Ferret: "イタチ",
  Finch: "ヒワ",
  Fox: "キツネ",
  Gecko: "ヤモリ",
  Hare: "ウサギ",
  Heron: "アオサギ",
  Ibex: "ヤギ",
  Koala: "コアラ",
  Lemur: "レムール",
  Lynx: "ヤマネコ",
  Magpie: "カササギ",
  Marten: "テン",
  Moose: "ヘラジカ",
  Orca: "シャチ",
  Otter: "カワウソ",
  Owl: "フクロウ",
  Panda: "パンダ",
  Penguin: "ペンギン",
  Puffin: "パフィン",
  Raven: "カラス",
  Robin: "コマドリ",
  Seal: "アザラシ",
  Swan: "スワン",
  Tapir: "バク",
  Wren: "レン",
  Zebra: "シマウマ",
};

const inJapanese = (words: Record<string, string>, word = "") =>
  Object.hasOwn(words, word) ? words[word] : undefined;

/** Any other name, such as one that was typed for a game on one screen, stays as it is. */
export function guestName(name: string): string {
  const [first, second, ...more] = name.split(" ");
  const [manner, animal] = [inJapanese(MANNERS, first), inJapanese(ANIMALS, second)];
  return manner && animal && more.length === 0 ? manner + animal : name;
}
