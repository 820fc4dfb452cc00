import type { waiting as english } from "../../en/pages/waiting";

export const waiting: typeof english = {
  levelFull: (level) => `「${level}」はただいま満員です`,
  levelWhy: (level) =>
    `「${level}」は、本来の強さで打てる数の対局だけを受け付けます。空きしだい自動で始まります。`,
  busy: "サイトが混み合っています",
  busyWhy:
    "進行中の対局を優先しているため、新しい対局は少しお待ちください。空きしだい自動で始まります。",
  status: "空きを待っています",
  againIn: (seconds) => `${seconds}秒後にもう一度確認します`,
  asking: "確認しています…",
  stop: "待つのをやめる",
  instead: (level) => `「${level}」ですぐ対局`,
};
