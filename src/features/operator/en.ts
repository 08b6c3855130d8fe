import type { FaultTexts } from "../../ui/phrases.ts";
import type { OperatorFault } from "./faults.ts";

export const operator = {
  title: "Operator",
  key: "The operator’s key",
  signIn: "Sign in",
  signOut: "Sign out",
  stored: "What is stored",
  today: (count: number): string => `Matches begun here since midnight UTC: ${count}.`,
  kinds: {
    Match: "Matches",
    Tournament: "Tournaments",
    Study: "Studies",
    Player: "People",
    Mailbox: "Email addresses",
    PushKeys: "Push keys",
    StudyQuota: "The count of room",
  },
  takeDown: "Take something down",
  takeDownText: "A match, a study, or a tournament with its games.",
  address: "Its address",
  goOn: "Go on",
  whole: {
    Match: "The match",
    Tournament: "The tournament, with all its games,",
    Study: "The whole study",
    Player: "The person",
  },
  question: (what: string, id: string) => ({
    title: "Take it down for good?",
    text: `${what} is deleted (${id}), and its links stop working. Earlier backups still hold it.`,
    yes: "Yes, delete it",
    no: "Leave it",
  }),
  largest: "The largest studies",
  room: (used: string, all: string): string => `Studies take ${used} of ${all} MB.`,
  size: (kilobytes: number): string => `${kilobytes} KB`,
  roomDamaged: "The count of their room is damaged, so the limits on it aren’t kept.",
  mail: "Mail",
  mailOn: "It is turned on.",
  mailOff: "It is turned off.",
  testAddress: "Send a test to",
  test: "Send",
  testMail: "Mail from Damas works.",
  errors: "The last errors",
  noErrors: "There are none.",
  errorsText: "One in ten seconds is kept, at most.",
  notes: {
    removed: "It has been taken down.",
    absent: "Nothing has that id now.",
    mailed: "The mail server took the test.",
    unmailed: "The test could not be sent. The last errors may say why.",
  },
};

export const faults: FaultTexts<OperatorFault> = {
  not_operator: () => "That key is wrong, or you have been signed out.",
  too_many_guesses: () => "There have been too many wrong keys from your address. Wait 15 minutes.",
  no_such_address: () => "That isn’t the address of a match, a tournament or a study.",
};
