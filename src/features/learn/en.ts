import type { Side } from "../../checkers/rules/position.ts";
import { SIDE_NAMES } from "../../ui/board/en.ts";
import type { FaultTexts } from "../../ui/phrases.ts";
import { MOVES_TO_HOLD } from "./domain/endings.ts";
import type { LearnFault } from "./faults.ts";

export { lessons } from "./course/en.ts";

export const puzzles = {
  daily: "Today’s puzzle",
  numbered: (id: number): string => `Puzzle ${id}`,
  difficulty: (difficulty: number): string =>
    difficulty === 0 ? "for beginners" : `difficulty ${difficulty} of 5`,
  progress: (level: number, solved: number): string => `Level ${level} · Solved first time: ${solved}`,
  task: (side: Side): string => `${SIDE_NAMES[side]} to play and win`,
  aim: "Only one move wins. It is enough to come out a piece ahead.",
  wrong: "That doesn’t win",
  themes: {
    "three-for-one": {
      name: "Three for one",
      clue: "One gift lines up three pieces.",
      solved: "Three for one: the forced jump lined up a whole row.",
    },
    "three-for-two": {
      name: "Three for two",
      clue: "One gift isn’t enough.",
      solved: "Three for two: two forced jumps lined up three pieces.",
    },
    crowning: {
      name: "A jump to the crown",
      clue: "Your last jump ends on the far row.",
      solved: "Three for two, and a king as well.",
    },
    exchange: {
      name: "The exchange first",
      clue: "An even trade comes first.",
      solved: "The exchange pulled a piece out of place.",
    },
    threat: {
      name: "The quiet threat",
      clue: "One of your moves only threatens.",
      solved: "A threat that couldn’t be met finished the job.",
    },
    long: {
      name: "The long sacrifice",
      clue: "Give three or more.",
      solved: "You gave three or more, and got more back.",
    },

    "two-for-one": {
      name: "Two for one",
      clue: "Give one piece to take two.",
      solved: "Two for one: the forced jump lined up two pieces for you.",
    },
    breeches: {
      name: "The breeches",
      clue: "A king can stand between two pieces.",
      solved: "The breeches: your king stood between two pieces, and only one could escape.",
    },
    "in-and-out": {
      name: "In-and-out",
      clue: "Being crowned ends a turn.",
      solved: "In-and-out: the crowning gave you a free move, and the new king had to jump out again.",
    },
    shot: {
      name: "Other shots",
      clue: "Your opponent must take what you offer.",
      solved: "A shot: forced jumps put the pieces where you wanted them.",
    },
    trap: {
      name: "Traps",
      clue: "You need give up nothing.",
      solved: "A trap: there was no way to save every piece.",
    },
  },
};

export const endings = {
  title: "Classic endings",
  intro:
    "Many games come down to one of these four positions. Read the method, then play it against the computer at its strongest. You have Black, and Hint and Undo are there if you need them.",
  goals: { win: "Goal: win.", draw: `Goal: last ${MOVES_TO_HOLD} moves, and draw.` },
  reached: "Goal reached!",
  missed: "Goal not reached.",
  held: (moves: number): string => `You have lasted ${moves}.`,
  tooSoon: (moves: number): string =>
    `Goal not reached: the draw came after ${moves} of the ${MOVES_TO_HOLD} moves.`,
  again: "Try again",
  method: "Method",
  next: "Next ending",
  play: "Play it",
  example: "See an example",
  "two-kings": {
    title: "Two kings against one",
    text: [
      "A lone king is safe only in a double corner, where it can rock between two squares: 28 and 32, or 1 and 5. Walk both your kings after it, side by side, until it is there.",
      "Then bring one king close as a guard, and step into the corner with the other. There is no room for two, so the lone king must come out. Meet it on the edge, where every step that it has left walks into a jump.",
    ],
  },
  "three-kings": {
    title: "Three kings against two",
    text: [
      "Don’t try to catch a king for nothing. Trade one for one, and you have two against one, which you already know how to win.",
      "The defence hides a king in each double corner. Line your three up along the diagonals that join those corners, so that the middle one backs up both the others. Then offer a king where you can jump straight back. Your opponent can dodge that at one end, but not at both.",
    ],
  },
  "first-position": {
    title: "First Position",
    text: [
      "The pieces are even, but Red’s man is stuck on the side, and you have the opposition: when the kings face each other, it is Red who must give way.",
      "Step into the double corner to push the red king out, and keep your other king near 15 and 18, where it watches the man. Each time the king runs out of safe steps the man must advance, until it gets in its own king’s way and one of them falls.",
      "Don’t hurry. If you allow a trade, or let the man through to be crowned in safety, it is a draw.",
    ],
  },
  "paynes-draw": {
    title: "Payne’s draw",
    text: [
      "You are a piece down, and Red moves first. But the man on 13 can only get out through 17, and a third king is what Red needs to win.",
      "Your post is 22. Keep one king on it or a step from it, and the other close behind, so that whatever comes to 17 blocks its own man or can be taken. Never allow a trade, which would leave you one against two.",
      "The game is drawn when a position comes up for the third time. Or hold out, and then offer a draw.",
    ],
  },
};

export const rules = {
  title: "How to play",
  intro: "American checkers has six rules. Try each on its board: you play Red.",
  variant: {
    title: "Which checkers is this?",
    text: "American checkers, also called English draughts or damas inglesas. If you learned another kind:",
    points: [
      "Kings don’t fly. They move one square at a time.",
      "You must jump, but you needn’t take the most pieces.",
      "There is no huffing (losing a piece for a missed jump): the board won’t let you skip one.",
      "Men don’t jump backwards. Only kings do.",
    ],
  },
  notYet: "Black can still move. Try another way.",
  again: "Try again",
  extras: {
    title: "Options for a match",
    points: [
      "With tournament draws, a game is also drawn when a position comes up for the third time, or after 40 moves by each side with no capture and no man moved.",
      "With a three-move opening, the first three moves are drawn by lot from the 156 that tournaments use.",
      "With a clock, whoever lets their time for a move run out loses.",
      "The black squares are numbered 1 to 32, from Red’s side. A step is written 11-15, and a jump 15x22.",
    ],
  },
  play: "Start a match",
  course: "Go on to the course",
};

export const faults: FaultTexts<LearnFault> = {
  no_such_puzzle: ({ count }) => `There is no such puzzle: they go from 1 to ${count}.`,
};

export const course = {
  title: "Learn checkers",
  intro: "Short lessons, each with a few positions to play. You are Red.",
  chapters: {
    rules: "The six rules",
    safety: "Keeping your men safe",
    kings: "Kings and the board",
    tricks: "Tricks that win pieces",
    endings: "Endings",
  },
  begin: "Start the first lesson",
  goOn: (title: string): string => `Next lesson: ${title}`,
  done: "done",
  place: (title: string, number: number, count: number): string =>
    count > 1 ? `${title} · ${number} of ${count}` : title,
  all: "All lessons",
  nextLesson: "Next lesson",
  wrong: "Not that one",
  worse: "That lets Black do better. Its answer is on the board.",
  slower: "That wins too, but there is a quicker way.",
  practice: "Practice",
  todays: { done: "Done for today.", open: "The same for everyone." },
  ownLevel: "Puzzles at my level",
  byTheme: "Puzzles by theme",
  endingsDone: (count: number, all: number): string => `${count} of ${all} reached.`,
  computer: "Play the computer",
  beaten: (level: number): string => (level > 0 ? `You have beaten level ${level}.` : "Begin with level 1."),
};
