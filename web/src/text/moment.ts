import { text } from "./index";

/** A day and an hour within the next few weeks. */
export const moment = (at: number) =>
  new Date(at).toLocaleString(text.locale, {
    month: "short",
    day: "numeric",
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** Any day, and its hour. */
export const instant = (at: number) =>
  new Date(at).toLocaleString(text.locale, { dateStyle: "medium", timeStyle: "short" });
