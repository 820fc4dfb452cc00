import { count } from "../grammar";

export const friends = {
  lead: "Two who follow each other are friends, and see when the other is online.",
  find: "Find a player",
  findOpponent: "Find an opponent by name",
  guestsAreNotFound: "Only accounts are found by name. Sign up, and your friends can find you too.",
  name: "Player’s name",
  found: (n: number) =>
    n ? `${count(n, "player")} found.` : "No account’s name begins like that.",

  following: "You follow",
  nobody: "Nobody yet",
  nobodyDetail: "Find a player above, or follow an opponent from their profile.",
  state: {
    online: "Online",
    playing: "Playing",
    offline: "Offline",
    oneWay: "Doesn’t follow you",
  },
  stale: (reason: string) => `This list may be out of date. ${reason}`,
  followers: "Following you",
  followersLead: "Follow back to become friends.",
  challenge: "Challenge",
  follow: "Follow",
  followBack: "Follow back",
  unfollow: "Unfollow",

  block: "Block",
  unblock: "Unblock",
  blocked: "Blocked",
  blockedLead: "They can’t challenge you, join your room or be paired with you. They aren’t told.",
  blockTitle: (name: string) => `Block ${name}?`,
  blockDetail:
    "They won’t be able to challenge you, join your room or be paired with you, and you will stop following them. They aren’t told.",
  done: {
    follow: {
      made: (name: string) => `You follow ${name}.`,
      ended: (name: string) => `You no longer follow ${name}.`,
    },
    block: {
      made: (name: string) => `${name} is blocked.`,
      ended: (name: string) => `${name} is no longer blocked.`,
    },
  },

  linkLead: "A link works for anyone, with or without an account.",
  whoMay: "Who may challenge you",
  challengers: {
    everyone: { label: "Everyone", detail: "Guests too" },
    accounts: { label: "Accounts", detail: "And guests who are friends" },
    friends: { label: "Friends", detail: "You follow each other" },
    nobody: { label: "Nobody", detail: "Your own links still work" },
  },
};
