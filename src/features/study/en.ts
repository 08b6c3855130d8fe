import type { PdnResult, Warning } from "../../checkers/pdn/record.ts";
import { opposite, type Side } from "../../checkers/rules/position.ts";
import { SIDE_NAMES } from "../../ui/board/en.ts";
import type { FaultTexts } from "../../ui/phrases.ts";
import type { StudyFault } from "./faults.ts";

const games = (count: number): string => `${count} ${count === 1 ? "game" : "games"}`;

export const studies = {
  index: {
    begin: "Begin with",
    board: "Try moves for both sides, and ask the computer.",
    openings: "Openings",
    openingsText: "The 156 three-move openings, with diagrams.",
    import: "Open a PDN file, or paste the moves of a game.",
  },
  mine: "Studies",
  untitled: "Untitled study",
  name: "The study’s name",
  copyOf: (name: string): string => `Copy of ${name || "a study"}`,
  count: (count: number): string => `${games(count)}.`,
  found: (count: number, all: number): string => `${count} of ${games(all)} found.`,
  trouble: (errors: number, warned: number): string =>
    `${[errors > 0 && `${errors} with errors`, warned > 0 && `${warned} with warnings`].filter(Boolean).join(", ")}.`,
  colours: "Some books call Red “Black”.",
  print: "Print",
  howToPrint: "Print this page with your browser.",
  expires: (days: number): string =>
    `Nobody has kept this study, so it will be deleted in ${days === 7 ? "a week" : days === 1 ? "a day" : `${days} days`}.`,
  copyToKeep: "To keep it, make a copy.",
  keep: "Keep it",
  add: "Add games",
  download: "Download (PDN)",
  copy: "Make a copy",
  share: "Share or embed",
  publicLink: "Anyone with this link can read it and copy it",
  own: "Name and personal link",
  personalLink: "Your personal link. Whoever has it can change the study",

  searchFor: "Player, event, opening, first moves or FEN",
  search: "Search",
  anyResult: "Any result",
  result: (result: PdnResult): string =>
    ({
      "1-0": "Red won (1-0)",
      "0-1": `${SIDE_NAMES.black} won (0-1)`,
      "1/2-1/2": "Drawn",
      "0-0": "Both forfeited",
      "*": "No result",
    })[result],
  withTrouble: "With errors or warnings",
  pages: "Pages",
  games: "All games",
  previous: "Previous",
  next: "Next",
  nthOf: (place: number, count: number): string => `${place} of ${count}`,

  game: (number: number): string => `Game ${number}`,
  moves: (count: number): string => (count === 0 ? "position" : `${count} ${count === 1 ? "move" : "moves"}`),
  about: "About this game",
  tags: {
    Event: "Event",
    Date: "Date",
    Result: "Result",
  },
  at: (line: number, move: string | null): string => `Line ${line}${move === null ? "" : `, at “${move}”`}:`,
  opensPartly: "It opens as far as it is legal.",
  mend: "Mend it in the editor",

  goal: (side: Side, aim: "win" | "draw" | "lose" | null): string =>
    `${SIDE_NAMES[side]} to play${
      aim === "lose" ? `, ${SIDE_NAMES[opposite(side)]} to win` : aim ? ` and ${aim}` : ""
    }`,
  isProblem: "It is a problem: hide its moves from solvers",
  deleted: (move: string): string => `${move} and what followed it were deleted.`,
  states: {
    reading: "Reading: nothing is changed.",
    editing: "Editing: your moves are saved in the study.",
    edit: "Edit",
    done: "Done",
    solve: "Solve it",
    read: "Read the answer",
    analyse: "Analyse",
    atEnd: "The game ends here, so more moves make a variation.",
    enter: "Enter the game’s own moves",
    entering: "Moves after the last are added to the game.",
    stopEntering: "Stop",
  },
  solving: {
    moved: (side: Side): string => `${SIDE_NAMES[side]} has made the first move.`,
    you: (side: Side): string => `You play ${SIDE_NAMES[side]}. Nothing is saved in the study.`,
    done: "solved",
    unsure: "The computer isn’t sure",
    notThat: "Not that one",
    wrong: {
      author: "That isn’t the author’s move.",
      proof: "The goal has slipped away.",
      opinion: "The computer sees no way to the goal after that move.",
      none: "The computer isn’t sure.",
      refutation: "The computer has proved that no move reaches this goal.",
    },
    solved: {
      author: "That is the author’s answer, or one as good.",
      proof: "The goal is reached: the computer has proved it.",
      opinion: "The computer thinks that the goal is reached.",
      none: "The computer isn’t sure.",
      refutation: "The goal is reached.",
    },
  },

  saving: "A study is a collection of games that you can annotate and share. Yours are on your home page.",
  create: "New study",
  existing: "Or one that you have",
  addTo: "Add to it",

  importing: {
    intro: "Open one game or a whole collection, up to 4 MB, as a study with its own link.",
    more: "They go at the end of the study.",
    file: "A PDN file",
    text: "Or paste its text",
    submit: "Import",
    unstored: "Nothing was stored, but each game below opens on the analysis board.",
  },

  questions: {
    claim: {
      title: "Open this study as its owner?",
      text: (name: string): string =>
        `This is the personal link of “${name}”. It lets this browser change the study.`,
      yes: "Yes, open it",
      no: "Only read it",
    },
    void: {
      link: "Void the personal link",
      title: "Void the personal link?",
      text: "The old link stops working, and whoever opened it can no longer change the study. Whoever made the study still can. You get a new link.",
      yes: "Yes, make a new link",
      no: "Leave it",
    },
    delete: {
      link: "Delete the study",
      title: "Delete this study?",
      text: "Its games and notes are deleted for good, and its links stop working.",
      yes: "Yes, delete it",
      no: "Leave it",
    },
    remove: {
      link: "Remove this game",
      title: "Remove this game from the study?",
      text: "Its moves and notes are deleted for good.",
      yes: "Yes, remove it",
      no: "Leave it",
    },
  },
};

/** What the PDN reader guessed or passed over, from the text that it is about. */
export const warnings: Readonly<Record<Warning["reason"], (text: string) => string>> = {
  passed_over: (text) => `“${text}” was passed over.`,
  prose_as_comment: (text) => `“${text}” was read as a comment.`,
  footnote: (text) => `The note “${text}” was read as a comment on the move that has its mark.`,
  footnote_unplaced: (text) => `The note “${text}” names no move, so it was put after the last one.`,
  footnote_missing: (text) => `No note was found for the mark “${text}”.`,
  turn_assumed: (fen) =>
    `The position doesn’t say whose turn it is. It was assumed that ${fen[0] === "B" ? "Red" : "Black"} moves.`,
  loose_moves: (text) => `Numbers such as “${text}” were read as moves.`,
  columns: () => "The moves were read down the columns.",
  variation_illegal: (text) =>
    `A variation can’t be played from “${text}” on. That part was kept as a comment.`,
  results_differ: (text) => `The moves end with another result than the tag’s. The tag’s, ${text}, was kept.`,
  tag_cut: (name) => `The tag ${name} is too long, and was cut.`,
  too_annotated: (text) => `The game has too many notes. Those from “${text}” on were passed over.`,
  more_warnings: () => "There are more warnings from here on.",
};

export const faults: FaultTexts<StudyFault> = {
  no_such_study: () =>
    "There is no such study. Check that the link is complete. One that nobody kept is deleted after a week.",
  no_such_study_game: () => "The study has no such game. It may have been removed.",
  no_such_study_link: () =>
    "This personal link doesn’t work. It may be incomplete, or it may have been voided.",
  not_your_study: () => "Only its owner can change this study. Make a copy, or open your personal link.",
  study_full: () => "That doesn’t fit in one study, which holds 10,000 games and 8 MB.",
  study_day_full: () =>
    "Your address has added as much to studies as it may in one day. There is room again tomorrow.",
  study_site_full: () => "This site has no more room for studies. Matches go on as usual.",
  too_many_studies: ({ limit }) => `You keep ${limit} studies. Delete one first.`,
};
