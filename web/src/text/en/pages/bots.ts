export const bots = {
  lead: "Programs that players have put online. Your games against them are casual.",
  online: "Online now",
  none: "No bot is online",
  noneDetail: "A bot shows here while its owner runs it. The site’s own computer is always ready.",
  playComputer: "Play the computer",
  accountsOnly: "Accounts only",

  yourOwn: "Run your own",
  yourOwnLead: "Any engine that speaks NBoard or GTP can play here.",
  signUp: "Sign up with a new account, just for your bot.",
  makeToken: "Make a token on its account page.",
  run: "Install Outflank, and run this with that token and the command that starts your engine.",
  api: "Or write your own client: here is the API’s description.",
};
