import { type FaultTexts, listOf } from "../../ui/phrases.ts";
import type { TournamentFault } from "./faults.ts";

export const tournament = {
  yours: "Tournaments",
  previewTitle: (name: string): string => `Checkers tournament: ${name}`,

  statuses: { open: "not started", playing: "under way", over: "finished" },

  create: {
    title: "Run a tournament",
    pitch: "People enter through one link, or you hand each a slip. You need not play.",
    name: "The tournament’s name",
    purpose: "What is it for?",
    purposes: {
      arena: [
        "A lesson, or an evening in one room",
        "An arena: play for a set time. Whoever finishes gets a new opponent.",
      ],
      swiss: ["An open, for up to 128", "A Swiss: a few rounds, in which equal scores meet."],
      "round-robin": [
        "A league among a few, over weeks",
        "A round robin for up to 32: everyone plays everyone.",
      ],
    },
    minutes: "How long",
    minuteCount: (count: number): string => `${count} minutes`,
    rounds: "Rounds",
    asNeeded: "As many as the field needs",
    games: "Games for each pair",
    gameCounts: { 1: "One", 2: "Two, one with each colour" },
    atOnce: "Games that a player has at once",
    terms: "Clock, draws, opening and chat",
    arenaTerms: "Draws, opening and chat",
    chat: "Chat between opponents",
    chatChoices: { 1: "On", 0: "Off" },
    submit: "Create the tournament",
  },

  entered: (count: number): string =>
    count === 0
      ? "No one has entered yet."
      : `${count} ${count === 1 ? "person has" : "people have"} entered.`,
  progress: (finished: number, all: number): string =>
    `${finished} of ${all} ${all === 1 ? "game" : "games"} finished.`,
  inRound: (round: number, rounds: number): string => `Round ${round} of ${rounds}:`,
  gamesPlayed: (count: number): string => `${count} ${count === 1 ? "game" : "games"} played.`,
  timeUp: (count: number): string =>
    `Time is up. ${count} ${count === 1 ? "game is" : "games are"} unfinished.`,
  won: (names: readonly string[]): string => {
    if (names.length === 0) return "The tournament is over, with no winner.";
    return `${listOf(names, "and")} ${names.length === 1 ? "won the tournament!" : "share first place!"}`;
  },
  endedEarly: "The organiser ended it early.",
  noMoreRounds: "No further round could be paired.",
  roundRobin: (games: number, atOnce: number): string =>
    `Everyone plays everyone ${games === 1 ? "once" : "twice"}, ${atOnce === 1 ? "one game" : `up to ${atOnce} games`} at a time.`,
  size: (games: number): string => `That is ${games} ${games === 1 ? "game" : "games"} in all.`,
  swiss: (rounds: number, games: number): string =>
    `A Swiss of ${rounds} ${rounds === 1 ? "round" : "rounds"}${games === 2 ? ", each of two games" : ""}.`,
  arena: (minutes: number): string => `An arena of ${minutes} minutes: whoever finishes is paired again.`,
  noChat: "Chat is off.",
  drawnOpenings: "Openings are drawn by lot.",
  scan: "Scan to enter",
  enter: "Enter",
  playToo: "Your name, if you play too",
  start: "Start the tournament",
  addNames: "Add or remove names",
  youAreIn: (name: string): string =>
    `You’re in, as ${name}. Your games will appear here when the organiser starts.`,
  youWait: "Your next game begins as soon as an opponent is free.",
  youWaitForRound: "Your next game begins when the whole round has finished.",
  youHaveBye: "You have a bye this round, which scores as a win.",
  youArePaused: "You won’t be paired until you say that you are ready.",
  pause: "Pause after this game",
  pauseNow: "Pause",
  resume: "I’m ready to play",
  toGame: "Go to your game",
  late: "It has begun. To play, ask the organiser to add you.",
  youAreDone: "You have played all your games.",
  youLeft: "You’re no longer in this tournament.",
  yourGames: "Your games",
  beingPlayed: "Being played",
  standings: "Standings",
  columns: { rank: "Rank", name: "Name", points: "Points", played: "Played", games: "Games", left: "Left" },
  round: (round: number): string => `Round ${round}`,
  tieBreaks: { sonnebornBerger: ["SB", "Sonneborn-Berger"], buchholz: ["Opp.", "Opponents’ points"] },
  marks: {
    going: "being played",
    cancelled: "void",
    left: "left",
    paused: "paused",
    absent: "not here yet",
    yes: "yes",
  },
  sideways: "Scroll the table sideways for every game →",
  legend: {
    points: "2 is a win, 1 a draw, 0 a loss",
    going: "• being played",
    cancelled: "× void",
    ruled: "* ruled by the organiser, or forfeited",
    walkover: "+ and − won and lost by a withdrawal",
    bye: "+ a bye",
    opponent: "the small number is the opponent’s rank",
  },
  pairings: (round: number): string => `The games of round ${round}`,
  season: {
    edition: (number: number): string => `Edition ${number}`,
    next: "Make the next edition",
    nextHint:
      "A next edition has the same people, who keep their links. You can drop or add anyone before it starts.",
    latest: "Go to the latest edition",
    title: "The season’s table",
    total: "Total",
    missing: (number: number): string => `Edition ${number} couldn’t be read, so it isn’t counted.`,
  },
  withdrew: (name: string): string => `${name} has left the tournament.`,
  reissued: (name: string, times: number, when: string): string =>
    `The organiser issued a new link for ${name} ${when}${times > 1 ? ` (${times} so far)` : ""}.`,

  saveLink: "Your link to this tournament",

  returnAsked: "someone asks to be let back in",
  saveOrganiserLink: "The organiser’s link",
  organiserLink: "The organiser’s private link",
  organiserLinkOpens:
    "Give it only to someone who will run this tournament with you. It can’t move for anyone or read their messages.",
  publicLink: "The link for everyone",
  about: "How it works",
  formatRules: {
    "round-robin": [
      "Ties go by Sonneborn-Berger (SB: the points of those you beat, and half of those you drew with), and then by the games among those tied.",
      "A game begins whenever two people who still have to meet both have room.",
      "Whoever withdraws or is removed keeps their results, and loses every other game, begun or not.",
    ],
    swiss: [
      "Ties go by the total points of your opponents (Opp.), and then by Sonneborn-Berger.",
      "Each round begins when the last has finished. Equal scores meet where they can, no two people meet twice, and a bye scores as a win.",
      "Whoever withdraws keeps their results, and loses the game that they are in.",
    ],
    arena: [
      "Ties go by Sonneborn-Berger (SB: the points of those you beat, and half of those you drew with).",
      "Whoever finishes is paired with someone near in score. Two who have just played wait a moment for someone else.",
      "When time is up no game begins, and the organiser settles those that are unfinished.",
    ],
  },
  rules: [
    "No clock runs against someone who has never used their link.",
    "The organiser can rule on any game, and the table marks each ruling.",
    "If you lose your games, open one of them and press your name.",
  ],
  downloads: "Download",
  pdn: "All the games (PDN)",
  csv: "The table (CSV)",

  manage: {
    title: "Manage the tournament",
    back: (name: string): string => `Back to ${name}`,
    names: "Names to add: type them, or paste a list. Each gets a link for you to hand out",
    check: "Check the names",
    add: "Add them",
    preview: {
      title: "Add these names?",
      label: "One on each line, as everyone will see it",
      doubtful: "This could be one person or two. If two, put each on a line of their own.",
      leftOut: "Left out",
      line: (line: number): string => `Line ${line}`,
      why: { heading: "a heading", email: "an address", other: "not taken for a name" },
      more: (count: number): string => `And ${count} more.`,
    },
    rename: "Name",
    pause: "Don’t pair them for now",
    resume: "Pair them: they are here",
    chatOff: "Turn chat off",
    chatOn: "Turn chat on",
    entrants: "Entrants",
    unused: "link not used yet",
    withdrawn: "has left",
    linkOf: (name: string): string => `The link for ${name} alone`,
    sheet: "Links to print",
    howToPrint: "Print this page and cut it apart. A link leaves this sheet as soon as it is used.",
    slip: "Scan it to play. It’s yours alone: don’t share it.",
    going: "Games being played",
    finished: "Correct a finished game",
    begun: (when: string): string => `began ${when}`,
  },
  results: {
    title: "Enter results",
    text: "For games on real boards, or that won’t be finished here. Each is shown as your ruling, and you can correct it.",
    verdicts: "Settle the unfinished games",
    verdictsText: "The computer’s verdict is chosen for each. Accept them all, or change any first.",
    none: "No game is being played.",
    leave: "Play on",
    save: "Save the results",
    accept: "Accept these results",
    wins: (name: string): string => `${name} wins`,
    draw: "Draw",
    forfeits: (name: string): string => `${name} didn’t play, and forfeits`,
    void: "Void: no one scores",
    ahead: (name: string): string => `${name} is ahead.`,
    even: "It is even.",
    one: "Rule on this game",
    oneText: "The table and the game both show that you ruled. You can correct it later.",
    rule: "Save the ruling",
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
      ask: (started: boolean, walkovers: boolean) => ({
        title: "Withdraw from the tournament?",
        text: started
          ? `Your results stay in the table. You lose ${walkovers ? "every other game, begun or not" : "any game that you are in"}. This can’t be undone.`
          : "Your name comes off the list. You can enter again until it starts.",
        yes: "Yes, withdraw",
        no: "Stay in",
      }),
    },
    remove: {
      link: "Remove from the tournament",
      ask: (name: string, started: boolean, walkovers: boolean) => ({
        title: `Remove ${name}?`,
        text: started
          ? `Their results stay in the table. They lose ${walkovers ? "every other game, begun or not" : "any game that they are in"}. This can’t be undone.`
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
    strike: {
      link: "Added by mistake",
      ask: (name: string) => ({
        title: `Was ${name} added by mistake?`,
        text: "Their row goes from the table, and their games count for no one, finished or not. This can’t be undone.",
        yes: "Yes, take them out",
        no: "Keep them",
      }),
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
      text: "Games being played are cancelled, and no more begin. They count for nothing. This can’t be undone.",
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
  tournament_full: ({ limit }) => `This kind of tournament has room for ${limit} entrants.`,
  too_few_entrants: ({ limit }) => `It takes at least ${limit} entrants to start.`,
  name_erased: () => "They have erased their name, so it can’t be changed.",
  game_decided: () => "That game ended meanwhile, and keeps its result. You can still correct it.",
  season_full: ({ limit }) => `A season has at most ${limit} editions. Start a new tournament.`,
  no_names: () => "No name was found in that list. Put one on each line.",
  line_too_long: ({ line, text }) => `Line ${line}, “${text}”, is too long for a name.`,
  line_repeated: ({ line, text }) =>
    `Line ${line}: “${text}” is in the list twice. Tell the two apart, or take one out.`,
  line_entered: ({ line, text }) =>
    `Line ${line}: “${text}” has entered already. Take it out, or add an initial.`,
  line_has_address: ({ line }) =>
    `Line ${line} has an email address, and everyone would see it. Leave only the name.`,
  entries_closed: () => "The tournament has started. Ask the organiser to add you.",
  tournament_over: () => "The tournament is over.",
};
