import type { Colour, ShownLevel } from "../../model/types";

export const LOCALE = "en-GB";

export const number = (n: number) => n.toLocaleString(LOCALE);
export const signed = (n: number) => `${n < 0 ? "−" : "+"}${number(Math.abs(n))}`;
export const count = (n: number, noun: string) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
export const list = (names: string[]) => new Intl.ListFormat(LOCALE).format(names);
export const date = (at: number) =>
  new Date(at).toLocaleDateString(LOCALE, { dateStyle: "medium" });

export const colour: Record<Colour, string> = { black: "Black", white: "White" };
export const level: Record<ShownLevel, string> = {
  beginner: "Beginner",
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
  expert: "Expert",
  master: "Master",
  unknown: "New level",
};
