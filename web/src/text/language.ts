import { preference } from "../model/preference";

/** Each language, as it names itself. */
export const LANGUAGES = { en: "English", ja: "日本語（機械翻訳）" };
export type Language = keyof typeof LANGUAGES;

const chosen = preference<Language | "browser">("language", ["browser", "en", "ja"]);
const browsers =
  navigator.languages
    .map((tag) => tag.replace(/-.*/, ""))
    .find((code): code is Language => code in LANGUAGES) ?? "en";

/** Fixed for the life of the page, so that any module may read the catalogue as it loads. */
export const language = chosen.value === "browser" ? browsers : chosen.value;

/** Choosing the browser's own language follows the browser again. */
export function switchLanguage(to: Language): void {
  chosen.value = to === browsers ? "browser" : to;
  location.reload();
}
