export const accounts = {
  player: {
    guest: "Guest",
    /** The server makes them in English. */
    guestName: (name: string) => name,
    bot: "Bot",
    asBot: (name: string) => `${name} (bot)`,
    deleted: "Deleted player",
  },

  session: {
    endedTitle: "Your session has ended",
    accountEnded: (name: string) =>
      `You are no longer signed in as ${name}. The account may have been signed out, changed or closed elsewhere.`,
    gameWaits: "A game that is under way won’t wait long.",
    guestEnded: (name: string) =>
      `Outflank no longer knows your guest, ${name}. A guest who stays away for long is erased.`,
    unknown: "Outflank no longer knows who you were in this browser.",
    kept: "If Outflank’s data is only missing for now, you can be who you were once it is back.",
    newGuest: "Go on as a new guest",
    notDone: "Your session has ended, so that was not done.",
    signInAgain: "Your session has ended. Sign in to carry on where you were.",
    signUpAfresh: "Your session has ended, so this account starts with no games or progress.",
    playingAs: (name: string) => `You are playing as ${name}.`,
    replaced: (before: string, after: string) => `You are now playing as ${after}, not ${before}.`,
    backTitle: "Welcome back",
    backDetail: (name: string) =>
      `You were ${name} in this browser, and Outflank has those games again. You can switch in the menu at any time.`,
    goOnAs: (name: string) => `Go on as ${name}`,
    stayAs: (name: string) => `Stay ${name}`,
  },

  entry: {
    signUp: "Sign up",
    signUpTitle: "Create your account",
    signUpDetail: "Your games and progress as a guest are kept, even a game that is under way.",
    create: "Create account",
    name: "Name",
    nameRule: "2 to 24 characters, in any script. Everyone can see it.",
    password: "Password",
    newPassword: "New password",
    passwordRule: "At least 8 characters.",
    showPassword: "Show the password",
    haveAccount: "I already have an account",
    signIn: "Sign in",
    signInDetail:
      "Games and seats that you have as a guest don’t move to an existing account, so a live game would be forfeited.",
    signedIn: (name: string) => `Signed in as ${name}.`,
    forgot: "Forgot your password?",
    recoverTitle: "Recover your account",
    recoverDetail: "Enter the recovery code that you saved. Every other device is signed out.",
    recover: "Set the new password",
    backToSignIn: "Back to sign in",
    signOut: "Sign out",
    signOutInGame: {
      title: "Sign out during a game?",
      detail: "You will forfeit it unless you are back within a minute.",
      yes: "Sign out",
    },
    signedOut: "You are signed out.",
  },

  secret: {
    code: "Recovery code",
    codeTitle: "Save your recovery code",
    codeDetail:
      "We have no email for you, so this code is the only way back in if you forget your password. It is shown only once.",
    codeFile: (name: string, code: string) =>
      `Outflank recovery code\n\nName: ${name}\nCode: ${code}\n`,
    token: "API token",
    tokenTitle: "Save your API token",
    tokenDetail: "Anyone who has this token can play as you. It is shown only once.",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "It is selected: copy it from there.",
    download: "Download",
    saved: "I have saved it",
  },
};
