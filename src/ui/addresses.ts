import { makeFen } from "../checkers/rules/fen.ts";
import { START } from "../checkers/rules/position.ts";
import type { Query } from "./viewer.ts";

export function matchPath(id: string): string {
  return `/m/${id}`;
}

export function studyPath(id: string): string {
  return `/s/${id}`;
}

export function personalPath(id: string, key: string): string {
  return `${matchPath(id)}/seat/${key}`;
}

/** Where someone plays: the match's own address, or under their personal link if they have no cookies. */
export function playPath(id: string, key: string | null): string {
  return key === null ? matchPath(id) : `${personalPath(id, key)}/play`;
}

/** A tournament's page: its own address, or under a personal link for someone who has no cookies. */
export function tournamentPath(id: string, key?: string | null): string {
  return key ? `${entrantPath(id, key)}/play` : `/t/${id}`;
}

/** The personal link of an entrant, or of the organiser. */
export function entrantPath(id: string, key: string): string {
  return `${tournamentPath(id)}/seat/${key}`;
}

const START_FEN = makeFen(START);

/** The query that puts a game on the analysis board. */
export function gameQuery(fen: string, moves: readonly string[]): Query {
  return { fen: fen !== START_FEN && fen, moves: moves.join(",") };
}

/** A link in a mail: it confirms an address, opens its games, or unsubscribes it. */
export function mailedPath(mailbox: string, token: string): string {
  return `/mail/${mailbox}/${token}`;
}

export function puzzlePath(id: number): string {
  return `/puzzles/${id}`;
}

export function mistakePath(review: string, ply: number): string {
  return `${review}/${ply}`;
}

export function lessonPath(name: string): string {
  return `/learn/${name}`;
}

export const ENDINGS_PATH = "/puzzles/endings";

/** The parts of the site, as the header has them. */
export const SECTIONS = { play: "/", learn: "/learn", tournaments: "/t", study: "/s" } as const;
