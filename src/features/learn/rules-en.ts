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
  lessons: {
    board: {
      title: "The board",
      text: "The board has 64 squares, with a red one at each player’s bottom right. Each side starts with twelve men, on the black squares of its nearest three rows. All play is on the black squares.",
      task: "Tap a man in your front row, then a marked square.",
      done: "That opens the game.",
    },
    step: {
      title: "Moving",
      text: "Red moves first, then the sides take turns. A man steps one square diagonally forward, never back.",
      task: "Step your man forward, to the left or to the right.",
      done: "Good. Now it would be Black’s turn.",
    },
    jump: {
      title: "Jumping",
      text: "You capture an enemy piece next to yours by jumping over it, to the empty square beyond. Men jump forward only.",
      task: "Jump the black man in front of you. The one behind you is safe.",
      done: "Captured. It leaves the board.",
    },
    must: {
      title: "You must jump",
      text: "If you can jump, you must, and you keep jumping while that piece can. If there are several jumps, choose any, even a shorter one.",
      task: "The man in the corner has to wait. Take one piece, or two.",
      done: "Either jump was allowed.",
    },
    king: {
      title: "Kings",
      text: "A man that reaches the far row is crowned. A king steps and jumps one square in all four directions. Being crowned ends your turn, even in the middle of a jump.",
      task: "Jump to the far row.",
      done: "Crowned. Your king can’t jump again until your next turn.",
    },
    win: {
      title: "Winning",
      text: "You win when your opponent, on their turn, has no piece or no move. Otherwise play goes on until someone resigns or you both agree to a draw.",
      task: "Find the move that leaves Black with no move.",
      done: "Black can neither step nor jump. You win.",
    },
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
  puzzles: "Go on to the puzzles",
};
