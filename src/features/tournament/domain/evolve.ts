import { MINUTE } from "../../../base/duration.ts";
import type { TournamentEvent } from "./events.ts";
import { roundsOf } from "./formats/swiss.ts";
import { linkStampAfter, stamped } from "./season.ts";
import { type NewTournament, type Pairing, sideIn, type TournamentRecord } from "./state.ts";

export function begin(created: NewTournament, at: number): TournamentRecord {
  return {
    ...{ createdAt: at, changedAt: at, revision: 0, status: "open", endedEarly: false },
    ...{ entrants: [], withdrawn: [], struck: [], games: [], byes: [], notices: [] },
    ...{ rounds: null, endsAt: null, timeUp: false, checkedAt: 0 },
    season: { ids: [created.id], changes: 0, told: {}, next: null },
    ...created,
  };
}

/** Format 1 has only round robins, and lacks the fields that came with the others. */
export function completed(stored: TournamentRecord): TournamentRecord {
  const defaults = { format: "round-robin", rounds: null, minutes: null, chat: true } as const;
  return { ...begin(stored, stored.createdAt), terms: { ...defaults, ...stored.terms } };
}

/** These keep the books, and are no news. */
const CHORES: readonly TournamentEvent["type"][] = [
  "checked",
  "delivered",
  "ahead",
  "owed",
  "told",
  "season",
];

/** The record after some events. */
export function evolve(
  record: TournamentRecord,
  events: readonly TournamentEvent[],
  at: number,
): TournamentRecord {
  let next = record;
  for (const event of events)
    next = {
      ...next,
      ...changesOf(next, event, at),
      revision: next.revision + 1,
      ...(!CHORES.includes(event.type) && { changedAt: at }),
    };
  return next;
}

function changesOf(record: TournamentRecord, event: TournamentEvent, at: number): Partial<TournamentRecord> {
  const { entrants, games } = record;
  const withGame = (
    index: number,
    change: (game: Pairing) => Partial<Pairing>,
  ): Partial<TournamentRecord> => ({
    games: games[index] ? games.with(index, { ...games[index], ...change(games[index]) }) : games,
  });
  /** For one entrant's games, or for all. */
  const withNewSettings = (entrant?: number): Partial<TournamentRecord> => ({
    games: games.map((game) =>
      entrant === undefined || sideIn(game, entrant) ? { ...game, edition: game.edition + 1 } : game,
    ),
  });
  const forSeason = { season: { ...record.season, changes: record.season.changes + 1 } };

  switch (event.type) {
    case "entered":
      return { entrants: [...entrants, event.entrant] };
    case "changed": {
      const before = entrants[event.entrant];
      if (!before) return {};
      const after = stamped(before, event.changes, at);
      const shared = after.linkStamp !== before.linkStamp || after.nameStamp !== before.nameStamp;
      return {
        entrants: entrants.with(event.entrant, after),
        ...withNewSettings(event.entrant),
        ...(shared && !("linkStamp" in event.changes) && forSeason),
      };
    }
    case "organiser_linked": {
      const { organiser } = event;
      if ("linkStamp" in organiser) return { organiser };
      return {
        organiser: { ...organiser, linkStamp: linkStampAfter(record.organiser, organiser) },
        ...forSeason,
      };
    }
    case "paused":
      return {
        entrants: entrants.map((each, index) =>
          index === event.entrant ? { ...each, paused: event.paused } : each,
        ),
      };
    case "chat":
      return { terms: { ...record.terms, chat: event.on }, ...withNewSettings() };
    case "struck":
      return {
        struck: [...record.struck, event.entrant],
        entrants: entrants.map((each, index) => (index === event.entrant ? { ...each, name: null } : each)),
        ...withNewSettings(event.entrant),
      };
    case "removed":
      return { entrants: entrants.toSpliced(event.entrant, 1) };
    case "withdrew":
      return { withdrawn: [...record.withdrawn, event.entrant] };
    case "started": {
      const { format, minutes } = record.terms;
      return {
        status: "playing",
        checkedAt: at,
        rounds: format === "swiss" ? roundsOf(record) : null,
        endsAt: minutes && at + minutes * MINUTE,
      };
    }
    case "time_up":
      return { timeUp: true };
    case "checked":
      return { checkedAt: at };
    case "bye":
      return { byes: [...record.byes, { entrant: event.entrant, round: event.round }] };
    case "owed":
      return { notices: [...record.notices, ...event.notices] };
    case "told":
      return { notices: record.notices.filter((notice) => !event.notices.includes(notice)) };
    case "season":
      return { season: { ...record.season, ...event.changes } };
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
      return withGame(event.game, ({ edition, endedAt }) => ({
        ruling: event.ruling,
        overrules: event.overrules,
        edition: edition + 1,
        endedAt: endedAt ?? at,
      }));
    case "ahead":
      return withGame(event.game, () => ({ edition: event.edition + 1 }));
    case "delivered":
      return withGame(event.game, ({ delivered }) => ({ delivered: Math.max(delivered, event.edition) }));
    case "finished":
      return withGame(event.game, ({ endedAt }) => ({ result: event.result, endedAt: endedAt ?? at }));
    case "ended":
      return { status: "over", endedEarly: event.early };
  }
}
