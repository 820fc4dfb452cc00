import type { Colour, ShownLevel } from "../../model/types";

export const LOCALE = "ja-JP";

export const number = (n: number) => n.toLocaleString(LOCALE);
export const signed = (n: number) => `${n < 0 ? "−" : "+"}${number(Math.abs(n))}`;
export const list = (names: string[]) => new Intl.ListFormat(LOCALE).format(names);
export const date = (at: number) => new Date(at).toLocaleDateString(LOCALE, { dateStyle: "long" });

export const colour: Record<Colour, string> = { black: "黒", white: "白" };
export const level: Record<ShownLevel, string> = {
  beginner: "入門",
  easy: "初級",
  normal: "中級",
  hard: "上級",
  expert: "達人",
  master: "名人",
  unknown: "新しい強さ",
};
