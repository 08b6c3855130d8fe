import type { FaultTexts } from "../../ui/phrases.ts";
import type { AlertFault } from "./faults.ts";

export const alerts = {
  ofTournament: {
    tournament_over: "The tournament is over, and the table is final.",
    entrant_asks: "Someone asks to be let back into your tournament.",
    open: "Open the tournament",
  },
  test: {
    send: "Send a test alert",
    text: "This is a test. Your alerts work.",
  },
  notes: {
    asked: "We’ve sent you a link. Open it to confirm your address.",
    confirmed: "Your address is confirmed. We’ll write when it’s your turn.",
    removed: "Your address is removed. No more mail will come about your games.",
    tested: "A test alert has been sent.",
    noAlerts: "There’s nowhere to send it. Turn alerts on first.",
    gamesSent: "If that address has games here, a link to them is on its way.",
  },
  email: {
    label: "By email",
    other: "Another address",
    send: "Send",
    privacy: "No one else sees your address. It also lets you get your games back.",
    confirmed: (address: string): string => `Mail goes to ${address}.`,
    unconfirmed: (address: string): string => `${address} isn’t confirmed yet.`,
    bounced: (address: string): string =>
      `Mail to ${address} is off, because its server refused it. Give it again, or another.`,
    remove: "Remove address",
  },
  games: {
    title: "Send me my games",
    lost: "Played here before?",
    text: "If you confirmed an email address here, we’ll send it a link that opens all your games in this browser or any other.",
    label: "Your email address",
  },
  /** The pages that a mail's links open. */
  questions: {
    confirm: {
      title: "Get your alerts at this address?",
      text: "We’ll write when it’s your turn. Go on only if you asked for this yourself.",
      yes: "Yes, confirm it",
      no: "Not now",
    },
    stop: {
      title: "Stop all mail from Damas?",
      text: "Your address is removed, so it can no longer get your games back. The games themselves stay.",
      yes: "Yes, unsubscribe",
      no: "Keep it",
    },
  },
  mail: {
    confirm: {
      subject: "Confirm your address for Damas",
      text: "Someone asked for their checkers alerts to come to this address. If it was you, confirm it within a day. If not, do nothing, and no alert will be sent.",
      action: "Confirm my address",
    },
    games: {
      subject: "Your games on Damas",
      text: "This link opens all your games, in any browser, for a day. Don’t forward it. If you didn’t ask for it, do nothing.",
      action: "Open my games",
      several:
        "Each link opens all the games of one person who uses this address, in any browser, for a day. Don’t forward this mail. If you didn’t ask for it, do nothing.",
      of: (name: string | null, number: number): string => `Open the games of ${name ?? `person ${number}`}`,
    },
    test: { subject: "A test alert from Damas", action: "See my games" },
    open: "Open the match",
    deadline: (time: string, left: string): string => `The move is due by ${time} (${left}).`,
    tournament: (name: string): string => `Tournament: ${name}.`,
    private: "Don’t forward this mail: its link opens your seat.",
    board: "The board, with the last move marked",
    legend: "r and b are red and black men, and R and B are kings.",
    stop: "Unsubscribe",
  },
  push: {
    alertMe: "Alert me",
    isOn: "Alerts are on",
    turnOn: "Notify me in this browser",
    turnOff: "Turn notifications off",
    failed: "Notifications couldn’t be turned on. Check that the browser allows them for this site.",
    unsupported:
      "This browser can’t show notifications here. On an iPhone, add Damas to the Home Screen first.",
  },
  title: "Notifications",
  text: "Get a notification when it’s your turn, someone joins, writes or makes an offer, a match ends, or time is running out. You won’t get one while viewing that match.",
};

export const faults: FaultTexts<AlertFault> = {
  too_many_subscriptions: ({ limit }) =>
    `Notifications are on for ${limit} devices. Turn them off on one first.`,
  bad_address: () => "That doesn’t look like an email address. Check it and try again.",
  too_many_mails: () => "Too many mails have been asked for. Use the last one that came, or try again later.",
  address_refused: () =>
    "The mail server refused that address, so nothing was sent. Check it, or give another.",
  not_sent: () =>
    "It couldn’t be sent. Try again in a while, and if it still fails, tell whoever runs this site.",
  mail_expired: () => "This mail’s link has expired or was cancelled. Ask for a new one.",
};
