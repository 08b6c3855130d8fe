import { type FaultTexts, listOf } from "../../ui/phrases.ts";
import type { TournamentFault } from "./faults.ts";

export const tournament = {
  yours: "Tournaments",
  previewTitle: (name: string): string => `Checkers tournament: ${name}`,
  nameless: (number: number): string => `Entrant ${number}`,
  statuses: { open: "not started", playing: "under way", over: "finished" },

  create: {
    title: "Run a tournament",
    pitch: "From 2 to 32 people enter through one link, and everyone plays everyone. You need not play.",
    name: "The tournament’s name",
    games: "Games for each pair",
    gameCounts: { 1: "One", 2: "Two, one with each colour" },
    atOnce: "Games that a player has at once",
    atOnceHint: "One suits a room with everyone in it. Several suit weeks of play, with a clock.",
    terms: "Clock, draws and opening",
    submit: "Create the tournament",
  },

  entered: (count: number): string =>
    count === 0
      ? "No one has entered yet."
      : `${count} ${count === 1 ? "person has" : "people have"} entered.`,
  progress: (finished: number, all: number): string =>
    `${finished} of ${all} ${all === 1 ? "game" : "games"} finished.`,
  won: (names: readonly string[]): string => {
    if (names.length === 0) return "The tournament is over, with no winner.";
    return `${listOf(names, "and")} ${names.length === 1 ? "won the tournament!" : "share first place!"}`;
  },
  endedEarly: "The organiser ended it early.",
  format: (games: number, atOnce: number): string =>
    `Everyone plays everyone ${games === 1 ? "once" : "twice"}, ${atOnce === 1 ? "one game" : `up to ${atOnce} games`} at a time.`,
  drawnOpenings: "Openings are drawn by lot.",
  scan: "Scan to enter",
  enter: "Enter",
  playToo: "Your name, if you play too",
  start: "Start the tournament",
  addNames: "Add or remove names",
  youAreIn: (name: string): string =>
    `You’re in, as ${name}. Your games will appear here when the organiser starts.`,
  youWait: "Your next game begins as soon as an opponent is free.",
  youAreDone: "You have played all your games.",
  youLeft: "You’re no longer in this tournament.",
  yourGames: "Your games",
  beingPlayed: "Being played",
  standings: "Standings",
  columns: { rank: "Rank", name: "Name", points: "Points", tiebreak: "Sonneborn-Berger", played: "Played" },
  marks: { going: "being played", cancelled: "cancelled" },
  legend:
    "2 is a win, 1 a draw, 0 a loss, • being played, × cancelled, + and − won and lost by a withdrawal.",
  withdrew: (name: string): string => `${name} has left the tournament.`,
  reissued: (name: string, times: number, when: string): string =>
    `The organiser issued a new link for ${name} ${when}${times > 1 ? ` (${times} so far)` : ""}.`,

  saveLink: "Your link to this tournament",
  yourPlace: "Your place",
  returnAsked: "someone asks to be let back in",
  saveOrganiserLink: "The organiser’s link",
  organiserLink: "The organiser’s private link",
  organiserLinkOpens:
    "Give it only to someone who will run this tournament with you. It can’t move for anyone or read their messages.",
  publicLink: "The link for everyone",
  about: "How it works",
  rules: [
    "A win is 2 points and a draw 1. Ties go by Sonneborn-Berger (SB: the points of those you beat, and half of those you drew with), and then by the games among those tied.",
    "A game begins whenever two people who still have to meet both have room. No clock runs against someone who has never used their link.",
    "Whoever withdraws or is removed keeps their results, and loses every other game, begun or not.",
    "The organiser can forfeit a stalled game: it counts as a loss for one side, or for nothing.",
    "If the organiser ends the tournament early, unfinished games count for nothing and the table is final.",
    "To enter late, ask the organiser. If you lose your games, open one of them and press your name.",
  ],
  downloads: "Download",
  pdn: "All the games (PDN)",
  csv: "The table (CSV)",

  manage: {
    title: "Manage the tournament",
    back: (name: string): string => `Back to ${name}`,
    names: "Names to add, one on each line. Each gets a link for you to hand out",
    add: "Add them",
    entrants: "Entrants",
    unused: "link not used yet",
    withdrawn: "has left",
    linkOf: (name: string): string => `The link for ${name} alone`,
    sheet: "Links to print",
    howToPrint: "Print this page and cut it apart. A link leaves this sheet as soon as it is used.",
    slip: "Scan it to play. It’s yours alone: don’t share it.",
    stalled: "Forfeit a stalled game",
    begun: (when: string): string => `began ${when}`,
  },

  questions: {
    asEntrant: (name: string, event: string) => ({
      title: `Play as ${name}?`,
      text: `This link opens all the games of ${name} in ${event}. Don’t share it: whoever opens it can play them.`,
      yes: "Yes, that’s me",
      no: "Just watch",
    }),
    asOrganiser: (event: string) => ({
      title: "Run this tournament from here?",
      text: `This is the organiser’s link of ${event}. Don’t share it: whoever opens it can remove entrants and end the tournament.`,
      yes: "Yes, I’m the organiser",
      no: "Just watch",
    }),
    withdraw: {
      link: "Withdraw from the tournament",
      ask: (started: boolean) => ({
        title: "Withdraw from the tournament?",
        text: started
          ? "Your results stay in the table. You lose every other game, begun or not, and each opponent gets 2 points for it. This can’t be undone."
          : "Your name comes off the list. You can enter again until it starts.",
        yes: "Yes, withdraw",
        no: "Stay in",
      }),
    },
    remove: {
      link: "Remove from the tournament",
      ask: (name: string, started: boolean) => ({
        title: `Remove ${name}?`,
        text: started
          ? "Their results stay in the table. They lose every other game, begun or not, and each opponent gets 2 points for it. This can’t be undone."
          : "Their name comes off the list, and their link stops working.",
        yes: "Yes, remove them",
        no: "Keep them",
      }),
    },
    reissue: {
      link: "Issue a new link",
      ask: (name: string) => ({
        title: `Issue a new link for ${name}?`,
        text: "The old link stops working, on every device. The new one opens their games, but not their earlier messages, notes or conditional moves. The tournament’s page tells everyone that you did this.",
        yes: "Yes, issue it",
        no: "Keep the old one",
      }),
    },
    forfeit: {
      title: "Forfeit this game?",
      text: "The game ends now, for good. The loser gets no points and the opponent gets 2. If you cancel it, neither scores, and it isn’t played again.",
      loses: (name: string): string => `${name} loses`,
      neither: "Cancel it: no one scores",
      no: "Let them play on",
    },
    void: {
      link: "Void this link",
      title: "Void the organiser’s link?",
      text: "The old link stops working, and whoever opened it is no longer an organiser. Whoever created the tournament stays one. You get a new link.",
      yes: "Yes, make a new link",
      no: "Keep it",
    },
    end: {
      link: "End the tournament early",
      title: "End the tournament now?",
      text: "Games being played are cancelled, and no more begin. They count for nothing, and the table as it stands is final. This can’t be undone.",
      yes: "Yes, end it",
      no: "Play on",
    },
  },
};

export const faults: FaultTexts<TournamentFault> = {
  no_such_tournament: () =>
    "There is no such tournament. Check that the link is complete. One that never starts is deleted after 30 days.",
  no_such_entrant: () => "That person isn’t in this tournament.",
  no_such_game: () => "That game isn’t part of this tournament.",
  not_organiser: () => "Only the organiser can do that. If that’s you, open your organiser’s link.",
  not_entrant: () =>
    "That link or key isn’t one of this tournament’s. It may have been replaced: ask the organiser for yours.",
  name_taken: ({ name }) => `Two entrants can’t both be “${name}”. Add a surname or an initial.`,
  tournament_full: ({ limit }) => `A tournament has room for ${limit} entrants.`,
  too_few_entrants: ({ limit }) => `It takes at least ${limit} entrants to start.`,
  entries_closed: () => "The tournament has started. Ask the organiser to add you.",
  tournament_over: () => "The tournament is over.",
};
