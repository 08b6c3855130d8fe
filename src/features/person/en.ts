import type { FaultTexts } from "../../ui/phrases.ts";
import type { PersonFault } from "./faults.ts";

export const privacy = {
  intro:
    "Damas has no accounts, advertising or trackers. A cookie tells it which matches are yours, and others hold your settings.",
  stored: {
    title: "What is stored, and for how long",
    matches: (days: number): string =>
      `Matches: the moves, names, messages and private notes. Anyone with the link sees the moves and names. A match that no one joined or moved in is deleted after ${days} days, and the rest are kept.`,
    tournaments:
      "Tournaments: their name, entrants and results, which anyone with the link sees. One that never starts is deleted after 30 days, and the rest are kept.",
    studies: (days: number): string =>
      `Studies: their games and comments, which anyone with the link can read. One that nobody keeps is deleted after ${days} days. A match that someone else has saved to a study is their copy, names included.`,
    browser: "Your list of games, and your notification subscriptions until you turn them off.",
    email:
      "Your email address, if you give one, until you remove it. It is deleted within a day of that, and no other player sees it.",
    address: "Your IP address, only in the counters that limit requests. It is never stored with a match.",
  },
  erasing: {
    title: "How to erase it",
    text: "Erase removes your name, messages and notes from all your matches and tournaments. The moves stay, and so do your seats. Each match’s own page can erase from that match alone.",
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
  newHere: "New to the game?",
  learn: "Learn it in six moves",
  yourTurn: "Your turn",
  theirTurn: "Waiting for them",
  alone: "On your own",
  finished: "Finished",
  failed: {
    title: "Unavailable",
    name: "Couldn’t be loaded",
    text: "This match stays on your list. Try it later.",
  },
  incomplete: "Your list of games couldn’t be read in full. Each match still opens from its own link.",
  newer: "Newer",
  older: "Older",
  notes: {
    caughtUp: "No other match is waiting on you.",
    linked: "This device is linked. Your games are here.",
    recovered: "Your games are open in this browser. If there are many, the older ones will appear shortly.",
    erased: "Your name and messages are erased.",
    erasing: "Your name and messages are being erased. You can close this page: the rest follows by itself.",
  },
};

export const settings = {
  saved: "Saved.",
  youAndBoard: "You and your board",
  nameReach:
    "A new name is for the matches that you start or join from now on. In one under way, change it under More, Your seat.",
  theme: "Board colours",
  themes: { classic: "Red and black", green: "Green and buff" },
  numbers: "Show square numbers",
  confirm: "Confirm each move",
  turns: {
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
  devices: {
    title: "Your games on another device",
    text: "A device link gives another browser all your seats, now and in later matches, with your name and settings.",
    make: "Make a device link",
    paste: "Or paste a link made elsewhere",
    open: "Open",
    show: {
      title: "Open this on your other device",
      text: (minutes: number): string =>
        `It works once, within ${minutes} minutes. Don’t share it: whoever opens it can play all your games.`,
      label: "Device link",
    },
    ask: {
      title: "Bring these games to this device?",
      text: (matches: number, name: string | null): string =>
        `This link brings ${matches} ${matches === 1 ? "match" : "matches"}${name ? ` played as ${name}` : ""}, and keeps those already here. From then on both devices can play them, and every match that you start or join here. Go on only if you made the link yourself.`,
      yes: "Yes, link this device",
      no: "No",
    },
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
      text: "They are removed from all your matches, and you can’t undo it. The moves stay, and so do your seats.",
      yes: "Yes, erase them",
      no: "Keep them",
    },
    addressErased: "Your email address is removed too.",
  },
};

export const faults: FaultTexts<PersonFault> = {
  too_many_matches: ({ limit }) => `You have ${limit} matches going. Finish or cancel one first.`,
  too_many_secrets: ({ limit }) =>
    `One browser can join the games of at most ${limit} devices. Use personal links for the rest.`,
  not_our_link: () => "That isn’t a link to a match or a device of this site.",
  no_games: () => "This browser has no games yet.",
  link_expired: () => "This device link was used or has expired. Make a new one in Settings.",
  not_all_erased: () =>
    "Your list of games couldn’t be read, so not everything was erased. Try again later, or erase from each match’s own page.",
};

export const away = {
  stopped: (count: number): string => `You’re away in ${count} ${count === 1 ? "match" : "matches"}.`,
  short: (count: number): string =>
    `In ${count} ${count === 1 ? "match" : "matches"} you couldn’t be given all of it: see the list of your games.`,
  back: "You’re back, and your clocks run again.",
};
