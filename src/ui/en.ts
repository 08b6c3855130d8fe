import type { Side } from "../checkers/rules/position.ts";
import { SIDE_NAMES } from "./board/en.ts";

export const site = {
  language: "English",
  menu: "Menu",
  myGames: "My games",
  home: "Home",
  rules: "Rules",
  settings: "Settings",
  boardSettings: "Board settings",
  description: "American checkers at your own pace",
  yourName: "Your name (optional)",
  name: "Your name",
  save: "Save",
  copy: "Copy",
  copied: "Copied",
  share: "Share",
  qr: "QR code of the link",
  apps: { sms: "SMS", mail: "Mail" },
  unsent: "That wasn’t sent. Check your connection.",
  sendAgain: "Send again",
  push: {
    alertMe: "Alert me",
    isOn: "Alerts are on",
    turnOn: "Notify me in this browser",
    turnOff: "Turn notifications off",
    failed: "Notifications couldn’t be turned on. Check that the browser allows them for this site.",
    unsupported:
      "This browser can’t show notifications here. On an iPhone, add Damas to the Home Screen first.",
  },
  trouble: { notFound: "There’s nothing here", refused: "That didn’t work", broken: "Something went wrong" },
};

export const home = {
  title: "Checkers at your own pace",
  waitingTitle: (count: number): string =>
    `● ${count} ${count === 1 ? "match waits" : "matches wait"} on you`,
  pitch:
    "Start a game of American checkers, send the link to a friend, and move when you like. No account, no app.",
  playFriend: "Play a friend",
  playComputer: "Play the computer",
  options: "Name and options",
  computerOptions: (level: number): string => `Level ${level}, and side`,
  start: "Start",
  side: (first: Side): string => `Your side (${SIDE_NAMES[first]} moves first)`,
  sides: { red: "Red", black: "Black", random: "Random" },
  clock: "Time for each move",
  noClock: "No clock",
  daysPerMove: (count: number): string => `${count} ${count === 1 ? "day" : "days"}`,
  draws: "Draws",
  drawRules: { agreement: "By agreement", tournament: "Tournament: also by repetition or 40 idle moves" },
  opening: "Opening",
  openings: { standard: "Standard", "three-move": "Random three-move opening" },
  bothSides: "Both sides on this device",
  level: "The computer’s level",
  levels: { 1: "Beginner", 2: "Casual", 3: "Intermediate", 4: "Club player", 5: "Expert" },
  newHere: "New to the game?",
  learn: "Learn it in six moves",
  yourTurn: "Your turn",
  theirTurn: "Waiting for them",
  alone: "On your own",
  hasMessage: "a message",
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
    title: "Notifications",
    text: "Get a notification when it’s your turn, someone joins, writes or makes an offer, a match ends, or time is running out. You won’t get one while viewing that match.",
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
  },
};
