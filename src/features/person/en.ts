import type { FaultTexts } from "../../ui/phrases.ts";
import type { PersonFault } from "./faults.ts";

export const privacy = {
  contact: (contact: string): string => `To reach whoever runs this site: ${contact}`,
  intro:
    "Damas has no accounts, advertising or trackers. A cookie tells it who you are, and others hold a copy of your settings and anyone else who uses this browser.",
  stored: {
    title: "What is stored, and for how long",
    matches: (days: number): string =>
      `Matches: the moves, names, messages and private notes. Anyone with the link sees the moves and names. A match that no one joined or moved in is deleted after ${days} days, and the rest are kept.`,
    tournaments:
      "Tournaments: their name, entrants and results, which anyone with the link sees. One that never starts is deleted after 30 days, unless it is a later edition of another. The rest are kept.",
    studies: (days: number): string =>
      `Studies: their games and comments, which anyone with the link can read. One that nobody keeps is deleted after ${days} days. A match that someone else has saved to a study is their copy, names included.`,
    browser:
      "You: your link, name, settings and progress, the list of what you hold, with your results and your opponents’ names until they erase them, and your notification subscriptions until you turn them off.",
    email:
      "Your email address, if you give one, until you remove it. It is deleted within a day of that, and no other player sees it.",
    address: "Your IP address, only in the counters that limit requests. It is never stored with a match.",
  },
  erasing: {
    title: "How to erase it",
    text: "Erase removes your name, messages and notes from all your matches, tournaments and studies. The moves stay, and so do your seats. Each match’s own page can erase from that match alone.",
    limits:
      "Whoever runs this site can still recover erased text from an earlier backup or from the disk, and on Cloudflare for 30 days.",
  },
  api: { text: "Programs can read, play and erase matches too:", link: "the API’s description (OpenAPI)" },
};

export const home = {
  title: "Checkers at your own pace",
  waitingTitle: (count: number): string =>
    `● ${count} ${count === 1 ? "match waits" : "matches wait"} on you`,
  pitch:
    "Start a game of American checkers, send the link to a friend, and move when you like. No account, no app.",
  more: {
    title: "Also here",
    learn: "New to the game? Learn it in six moves.",
    puzzles: "A new one each day, and a thousand more.",
    tournaments: "For a club or a class, by one link.",
    study: "Analyse a position, or open a file of games.",
  },
  newGame: "New game",
  yourTurn: "Your turn",
  theirTurn: "Their turn",
  alone: "On your own",
  finished: "Finished",
  all: (count: number): string => (count === 1 ? "Your record" : `All ${count}`),
  people: "People you play",
  failed: {
    title: "Unavailable",
    name: "Couldn’t be loaded",
    text: "This match stays on your list. Try it later.",
  },
  incomplete: "Your list of games couldn’t be read in full. Each match still opens from its own link.",

  notes: {
    caughtUp: "No other match is waiting on you.",
    opened: "Your games are here.",
    merged: "The two sets of games are together now.",
    openedNothing: "You’re in, but this link has no games yet.",
    needsCookies:
      "This browser keeps no cookies, so it can’t stay signed in. Open each match by its own link.",
    signedOut:
      "This browser was signed out from another device. To get back in, open your new link, from Settings there.",
    erased: "Your name, messages and notes are erased.",
    erasing:
      "Your name, messages and notes are being erased. You can close this page: the rest follows by itself.",
  },
};

type Score = Readonly<Record<"won" | "lost" | "drawn", number>>;

export const record = {
  against: (name: string): string => `You and ${name}`,
  none: "You have no finished games yet.",
  totals: ({ won, lost, drawn }: Score): string =>
    `${won}\u00a0won · ${lost}\u00a0lost · ${drawn}\u00a0drawn`,
  score: ({ won, lost, drawn }: Score): string =>
    `${won > lost ? "You lead" : won < lost ? "You trail" : "Level at"} ${won}–${lost}${drawn > 0 ? `, ${drawn} drawn` : ""}`,
  opponents: "Your score against each",
  moreOpponents: (count: number): string => `${count} more`,
  games: (count: number): string => `${count} ${count === 1 ? "game" : "games"}`,
  results: { won: "Won", lost: "Lost", drawn: "Drawn", cancelled: "Cancelled" },
  opening: (number: number): string => `Opening ${number}`,
  headStart: "Head start",
  setUp: "Set position",
  elevenMan: "Eleven-man ballot",
  unread: (count: number): string =>
    `${count} older ${count === 1 ? "game is" : "games are"} not counted yet.`,
  countOn: "Go on counting",
  newer: "Newer",
  older: "Older",
  download: "Download these games (PDN)",
  blocked: "You take no invitations from them.",
  noInvitations: "no invitations taken",
  unblock: "Allow them again",
};

export const settings = {
  saved: "Saved.",
  youAndBoard: "You and your board",
  nameReach:
    "A new name is for the matches that you start or join from now on. In one under way, change it under More.",
  theme: "Board colours",
  themes: { classic: "Red and black", green: "Green, with red and white pieces" },
  numbers: "Show square numbers",
  confirm: "Confirm each move",
  turns: {
    title: "Follow your turns in a feed reader",
    feed: "Your private Atom feed",
    feedNote: "It lists what waits on you. No one can move with this address.",
    replace: {
      link: "Replace the address",
      title: "Replace your feed’s address?",
      text: "The present one stops working, for anyone who has it. You get a new one for your feed reader.",
      yes: "Yes, replace it",
      no: "Keep it",
      done: "Your feed has a new address, shown below.",
    },
    feedTitle: "Damas: my turns",
  },
  link: {
    title: "My link",
    text: "This is the one thing to save. It opens all your games, tournaments and studies on any device, and those to come.",
    label: "Whoever has it can play as you",
    send: "Send it to myself",
    subject: "My link to Damas. Not for sharing.",
    saved: "I’ve saved it",
    qr: "Show it as a QR code",
    paste: { title: "Open a link here", label: "Paste any link of this site", open: "Open" },
    shared: "Someone else uses this device",
  },
  data: {
    title: "Your data",
    download: "Download all my games (PDN)",
    parts: {
      text: "You have too many games for one file. Each of them is in one of these parts.",
      part: (part: number, parts: number): string => `Part ${part} of ${parts}`,
    },
    leftOut: (url: string): string => `Left out, because it could not be read: ${url}`,
    erase: {
      link: "Erase my name and messages",
      title: "Erase your name and messages everywhere?",
      text: "They and your private notes are removed from all your matches, tournaments and studies, and you can’t undo it. The moves stay, and so do your seats and the names inside files that you imported.",
      yes: "Yes, erase them",
      no: "Keep them",
    },
    addressErased: "Your email address is removed too.",
  },
};

export const people = {
  title: "Who is playing?",
  text: "Each person keeps their own games, name and settings. Anyone at this device can switch to them.",
  present: "playing now",
  switch: "Switch",
  add: "Someone new",
  forget: {
    link: "Forget",
    title: (name: string): string => `Forget ${name} on this device?`,
    text: "Nothing is deleted, but they will need their link to get their games back. It is in their Settings.",
    yes: "Yes, forget them",
    no: "Keep them",
  },
  become: {
    title: (name: string | null): string =>
      name ? `Open the games of ${name} here?` : "Open your games here?",
    text: "This browser gets all their games, tournaments and studies, with their name and settings. Go on only if the link is your own.",
    switches: (name: string | null): string =>
      `This browser has ${name ? `the games of ${name}` : "other games"} now. They stay apart, and the name at the top of the page switches back.`,
    switch: (name: string | null): string => (name ? `Switch to ${name}` : "Switch"),
    yes: "Yes, open them",
    no: "Not now",
    merge: {
      title: "Both are me",
      text: (present: string | null, other: string | null): string =>
        `Bring ${present ? `all that ${present} has` : "all that this browser has"} to ${other ?? "this link"}. Whoever has this link will get your games, and can play them. This can’t be undone.`,
      yes: "Bring them together",
    },
  },
  claim: {
    title: "This is mine too",
    text: (name: string | null): string =>
      `Add it to ${name ? `the games of ${name}` : "the games that are here"}, and don’t switch.`,
    yes: "Add it to my games",
  },
  signOut: {
    link: "Sign out everywhere else",
    title: "Sign out everywhere else?",
    text: "Your link stops working, and so do your feed and the links of your seats, tournaments and studies. You get new ones. Other devices lose your games and their notifications. Conditional moves that you set on them are cleared. A match that you came into by its own link, or by asking, also stays with whoever had that seat first.",
    address: (address: string): string => `Mail still goes to ${address}, which can get your games back.`,
    yes: "Yes, sign them out",
    no: "Not now",
    signedOut:
      "Every other device is signed out. Save your new link. A match says so if its conditional moves were cleared.",
    signingOut:
      "Other devices are being signed out, and the rest follows by itself. Save your new link. A match says so if its conditional moves were cleared.",
  },
};

export const faults: FaultTexts<PersonFault> = {
  too_many_matches: ({ limit }) => `You have ${limit} matches going. Finish or cancel one first.`,
  too_many_people: ({ limit }) =>
    `One browser remembers at most ${limit} people. Press the name at the top, and forget one.`,
  not_our_link: () => "That isn’t a link of this site.",
  no_games: () => "This browser has no games yet.",
  not_invitable: () =>
    "They don’t take invitations from you here. You can still start a match, and send them its link.",
  invitee_busy: () => "They have as many matches going as anyone may. Try again when one has ended.",
  link_wrong: () =>
    "This link isn’t whole. Copy all of it again, from Settings on a device that has your games.",
  link_voided: () =>
    "This link no longer works. Your present one is in Settings, on a device that has your games. With no such device, open one of your matches and press “Already playing this match?”.",
  signed_out: () =>
    "This browser was signed out from another device, so that wasn’t done. Open your new link to get back in. If you go on without it, you start as someone new.",
  not_merged: () => "That person changed just now, so nothing was brought together. Open their link again.",
  not_all_erased: () =>
    "Your list of games couldn’t be read, so not everything was erased. Try again later, or erase from each match’s own page.",
};

export const away = {
  short: (count: number): string =>
    `In ${count} ${count === 1 ? "match" : "matches"} you couldn’t be given all of it: see the list of your games.`,
  back: "You’re back, and your clocks run again.",
};
