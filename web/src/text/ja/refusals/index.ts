import type { refusal as english } from "../../en/refusals";
import { LOCALE } from "../grammar";
import { accounts } from "./accounts";
import { meeting } from "./meeting";
import { moderation } from "./moderation";
import { play } from "./play";
import { records } from "./records";

/** By the API's code. Where one code has several causes, its sentence states the whole rule. */
const REASONS: Record<string, string> = {
  ...accounts,
  ...meeting,
  ...moderation,
  ...play,
  ...records,
};

const wait = (seconds: number) => (seconds < 120 ? `${seconds}秒` : `${Math.ceil(seconds / 60)}分`);

export const refusal: typeof english = ({ code, detail, ban, retryAfter }) => {
  if (ban) {
    const span = ban.until ? `${new Date(ban.until).toLocaleString(LOCALE)}まで` : "無期限で";
    return `${span}利用停止になっています。${ban.reason && `理由：${ban.reason}`}`;
  }
  // What only a program can get wrong keeps the API's own words.
  const reason = REASONS[code] ?? `受け付けられませんでした（${detail}）`;
  return ["rate_limited", "dodging"].includes(code) && retryAfter
    ? `${reason}${wait(retryAfter)}後にもう一度お試しください。`
    : reason;
};
