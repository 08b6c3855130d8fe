import type { TournamentEvent } from "./events.ts";
import { type Pairing, sideIn, type TournamentRecord } from "./state.ts";

export type NewTournament = Pick<TournamentRecord, "id" | "terms" | "organiser">;

export function begin(created: NewTournament, at: number): TournamentRecord {
  return {
    ...created,
    createdAt: at,
    changedAt: at,
    revision: 0,
    status: "open",
    endedEarly: false,
    entrants: [],
    withdrawn: [],
    games: [],
  };
}

/** The record after some events. */
export function evolve(
  record: TournamentRecord,
  events: readonly TournamentEvent[],
  at: number,
): TournamentRecord {
  let next = record;
  for (const event of events)
    next = { ...next, ...changesOf(next, event, at), changedAt: at, revision: next.revision + 1 };
  return next;
}

function changesOf(record: TournamentRecord, event: TournamentEvent, at: number): Partial<TournamentRecord> {
  const { entrants, games } = record;
  const withGame = (
    index: number,
    change: (game: Pairing) => Partial<Pairing>,
  ): Partial<TournamentRecord> => ({
    games: games.map((game, each) => (each === index ? { ...game, ...change(game) } : game)),
  });
  switch (event.type) {
    case "entered":
      return { entrants: [...entrants, event.entrant] };
    case "changed":
      return {
        entrants: entrants.map((each, index) =>
          index === event.entrant ? { ...each, ...event.changes } : each,
        ),
        games: games.map((game) =>
          sideIn(game, event.entrant) ? { ...game, edition: game.edition + 1 } : game,
        ),
      };
    case "organiser_linked":
      return { organiser: event.organiser };
    case "removed":
      return { entrants: entrants.toSpliced(event.entrant, 1) };
    case "withdrew":
      return { withdrawn: [...record.withdrawn, event.entrant] };
    case "started":
      return { status: "playing" };
    case "paired": {
      const { type: _, ...pair } = event;
      return {
        games: [
          ...games,
          { ...pair, begunAt: at, endedAt: null, result: null, ruling: null, edition: 1, delivered: 0 },
        ],
      };
    }
    case "ruled":
      return withGame(event.game, ({ edition }) => ({ ruling: event.ruling, edition: edition + 1 }));
    case "delivered":
      return withGame(event.game, ({ delivered }) => ({ delivered: Math.max(delivered, event.edition) }));
    case "finished":
      return withGame(event.game, () => ({ result: event.result, endedAt: at }));
    case "ended":
      return { status: "over", endedEarly: event.early };
  }
}
