import type { Piece, Side } from "../../checkers/rules/position.ts";
import { anyOf, SIDE_NAMES } from "../../ui/board/en.ts";
import { MOVES_TO_HOLD } from "./domain/endings.ts";

export const puzzles = {
  title: "Puzzles",
  daily: "Today’s puzzle",
  numbered: (id: number): string => `Puzzle ${id}`,
  difficulty: (difficulty: number): string => `difficulty ${difficulty} of 5`,
  progress: (level: number, solved: number): string => `Level ${level} · Solved first time: ${solved}`,
  task: (side: Side): string => `${SIDE_NAMES[side]} to play and win`,
  aim: "Only one move wins. It is enough to come out a piece ahead.",
  right: "Right. Go on",
  wrong: "That doesn’t win",
  answered: "Your opponent’s answer is on the board.",
  tryAnother: "Try another move.",
  solved: "Solved!",
  shown: "That is the solution",
  hintIs: (piece: Piece | null): string => `Move ${piece ? anyOf([piece]) : "the piece with the blue ring"}.`,
  solutionIs: (line: readonly string[]): string => `Follow the blue line: ${line.join(", ")}.`,
  idle: { wrong: "Press “Try again” to make another move.", solved: "This one is solved." },
  controls: {
    hint: "Hint",
    solution: "Solution",
    again: "Try again",
    restart: "Start over",
    analyse: "Analyse",
    next: "Next",
  },
  themes: {
    "two-for-one": {
      clue: "Give one piece to take two.",
      solved: "Two for one: the forced jump lined up two pieces for you.",
    },
    breeches: {
      clue: "A king can stand between two pieces.",
      solved: "The breeches: your king stood between two pieces, and only one could escape.",
    },
    "in-and-out": {
      clue: "Being crowned ends a turn.",
      solved: "In-and-out: the crowning gave you a free move, and the new king had to jump out again.",
    },
    shot: {
      clue: "Your opponent must take what you offer.",
      solved: "A shot: forced jumps put the pieces where you wanted them.",
    },
    trap: {
      clue: "You need give up nothing.",
      solved: "A trap: there was no way to save every piece.",
    },
  },
  mistake: {
    title: "Find the better move",
    numbered: (number: number, count: number): string => `Your mistake ${number} of ${count}`,
    played: (number: number, move: string): string => `At move ${number} you played ${move}.`,
    same: "That is what you played",
    other: "There is a better one",
    solved: (better: string, played: string): string => `${better} is better than ${played}.`,
  },
};

export const endings = {
  title: "Classic endings",
  intro:
    "Many games come down to one of these four positions. Read the method, then play it against the computer at its strongest. You have Black, and Hint and Undo are there if you need them.",
  goals: { win: "Goal: win.", draw: `Goal: last ${MOVES_TO_HOLD} moves, and draw.` },
  reached: "Goal reached!",
  missed: "Goal not reached.",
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
