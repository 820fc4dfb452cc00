import { signed } from "../grammar";

export const conduct = {
  report: {
    title: "Report a player",
    titleOf: (name: string) => `Report ${name}`,
    tournament: "Report a name in this tournament",
    detail: "Only the moderators read it. Whoever you report is never told that it was you.",
    who: "Who?",
    what: "What is it about?",
    about: { game: "This game", person: "Behaviour", name: "Their name" },
    reason: "What is wrong?",
    send: "Send the report",
    sent: "Thank you. A moderator will look at it.",
  },

  banned: "You are banned",
  bannedUntil: (end: string | null) =>
    end ? `You can’t play on Outflank until ${end}.` : "You can no longer play on Outflank.",
  someoneElse: "Not you? Sign in",
  banStays: "Deleting doesn’t end the ban, or free your name before it ends.",
  deleted: "Your account is deleted. The ban still holds.",
  barred: "No new guests from this network",
  barredDetail:
    "Because of something that was done from your network, it can have no new guests for up to a day. Accounts work as usual.",

  understood: "I understand",
  letters: {
    warn: "A warning from a moderator",
    warnDetail: "Please read this. If it goes on, you may be muted or banned.",
    mute: "You are muted",
    muted: (end: string | null) =>
      `${end ? `Until ${end}` : "From now on"}, you can’t send phrases or challenges, or name a tournament or its players. You can still play.`,
    ban: "Your ban has ended",
    banDetail: "You were banned for a time, and can now play again.",
    rename: "Your name was changed",
    renamed: (name: string) => `You are now called ${name}.`,
    retitle: "Your tournament was renamed",
    retitled: (name: string) => `It is now called ${name}.`,
    entrant: "A name in your tournament was changed",
    entrantRenamed: (name: string) => `One of its players is now called ${name}.`,
    refund: "Your rating is given back",
    refundDetail: "You lost rating to someone who broke the rules.",
    credit: (pool: string, points: number) => `${pool}: ${signed(points)}.`,
    other: "A message from a moderator",
  },
  undone: {
    title: "A decision was undone",
    warn: "The warning that you were given is withdrawn.",
    mute: "A mute on you is lifted.",
    ban: "A ban on you is lifted.",
    refund: "Rating was given back to you by mistake, and is taken off again.",
  },
  moderate: "Moderate",
};
