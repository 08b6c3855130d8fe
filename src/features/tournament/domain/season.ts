import { fail, ok } from "../../../base/result.ts";
import type { Holder } from "../../../platform/access.ts";
import type { SeasonCommand } from "./commands.ts";
import type { Decision, TournamentEvent } from "./events.ts";
import { NO_CHANGE } from "./events.ts";
import { FORMATS, fitted } from "./formats.ts";
import { sameName } from "./names.ts";
import { noticesFor } from "./notices.ts";
import type { Entrant, NewTournament, Stamps, TournamentRecord, TournamentTerms } from "./state.ts";
import { scrambled, TOURNAMENT_LIMITS } from "./state.ts";

// A season is tournaments with the same people. A link or a name is one thing in all of them.

/** A new key outranks any number of people who opened the old one meanwhile. */
const NEW_KEY = 1000;

export function linkStampAfter(before: Holder & Stamps, after: Holder): number {
  return (before.linkStamp ?? 0) + (after.key === before.key ? 1 : NEW_KEY);
}

/** Changes that come from another tournament of the season have its stamps already. */
export function stamped(before: Entrant, changes: Partial<Entrant>, at: number): Entrant {
  const after = { ...before, ...changes };
  if ("linkStamp" in changes) return after;
  const relinked = JSON.stringify(linkOf(after)) !== JSON.stringify(linkOf(before));
  return {
    ...after,
    ...(relinked && { linkStamp: linkStampAfter(before, after) }),
    ...(after.name !== before.name && { nameStamp: Math.max(at, (before.nameStamp ?? 0) + 1) }),
  };
}

function linkOf({
  key,
  players,
  ownerless,
  reissues,
  reissuedAt,
  toHandOut,
  device = null,
}: Entrant): Partial<Entrant> {
  return { key, players, reissues, reissuedAt, toHandOut, device, ...(ownerless && { ownerless }) };
}

function nextIdOf({ id, season }: Pick<TournamentRecord, "id" | "season">): string | undefined {
  return season.ids[season.ids.indexOf(id) + 1];
}

export function decideNext(
  record: TournamentRecord,
  id: string,
  options: Partial<TournamentTerms>,
): Decision {
  const { season } = record;
  if (nextIdOf(record)) return NO_CHANGE;
  if (season.ids.length >= TOURNAMENT_LIMITS.season)
    return fail({ reason: "season_full", limit: TOURNAMENT_LIMITS.season });
  const next = fitted({ ...record.terms, seed: scrambled(record.terms.seed + 1), ...options });
  const limit = FORMATS[next.format].mostEntrants;
  if (peopleOf(record).length > limit) return fail({ reason: "tournament_full", limit });
  return ok([{ type: "season", changes: { ids: [...season.ids, id], changes: season.changes + 1, next } }]);
}

function peopleOf({ entrants, struck }: TournamentRecord): Entrant[] {
  return entrants.filter((_, index) => !struck.includes(index));
}

/** The next tournament, while it has yet to be made. In an arena, each must say that they are here again. */
export function successorOf(record: TournamentRecord, now: number): NewTournament | null {
  const [id, { next: terms, ids }] = [nextIdOf(record), record.season];
  if (!id || !terms) return null;
  const entrants = peopleOf(record).map(({ paused: _, returns = [], ...entrant }) => ({
    ...entrant,
    reissuedAt: null,
    returns: returns.filter(({ state }) => state === "admitted" || state === "shut_out"),
    usedAt: terms.format === "arena" ? null : entrant.usedAt,
  }));
  const { organiser } = record;
  const notices = noticesFor([organiser, ...entrants], "listed", now);
  return { id, terms, organiser, entrants, notices, season: { ids, changes: 0, told: {}, next: null } };
}

/** The tournaments of the season that have yet to hear of a change here. */
export function untoldIn({ id, season: { ids, told, changes } }: TournamentRecord): string[] {
  return ids.filter((other) => other !== id && (told[other] ?? 0) < changes);
}

export function seasonCommandOf(record: TournamentRecord): SeasonCommand {
  return { type: "season", ids: record.season.ids, organiser: record.organiser, entrants: peopleOf(record) };
}

/** Takes whatever is newer. */
export function decideSeason(record: TournamentRecord, command: SeasonCommand, now: number): Decision {
  const events: TournamentEvent[] = [];
  const isNewer = (stamp: keyof Stamps, theirs: Stamps, own: Stamps): boolean =>
    (theirs[stamp] ?? 0) > (own[stamp] ?? 0);
  if (command.ids.length > record.season.ids.length)
    events.push({ type: "season", changes: { ids: command.ids } });
  if (isNewer("linkStamp", command.organiser, record.organiser))
    events.push(
      { type: "organiser_linked", organiser: command.organiser },
      { type: "owed", notices: noticesFor([command.organiser], "listed", now) },
    );

  for (const [entrant, own] of record.entrants.entries()) {
    const theirs = command.entrants.find(({ id }) => id === own.id);
    if (!theirs || record.struck.includes(entrant)) continue;
    const [link, name] = [isNewer("linkStamp", theirs, own), isNewer("nameStamp", theirs, own)];
    if (!link && !name) continue;
    const changes = {
      linkStamp: (link ? theirs : own).linkStamp ?? 0,
      ...(link && linkOf(theirs)),
      // A new key shuts out guests.
      ...(link && theirs.key !== own.key && { returns: theirs.returns ?? [] }),
      ...(link && record.terms.format !== "arena" && { usedAt: own.usedAt ?? theirs.usedAt }),
      ...(name && { name: theirs.name, nameStamp: theirs.nameStamp ?? 0 }),
    };
    events.push({ type: "changed", entrant, changes });
    if (link) events.push({ type: "owed", notices: noticesFor([theirs], "listed", now) });
  }
  return ok(events);
}

/** One tournament's part in the season's table. */
export interface SeasonPart extends Pick<TournamentRecord, "id" | "status" | "createdAt"> {
  readonly name: string;
  readonly rows: readonly {
    readonly id: string;
    readonly name: string | null;
    readonly number: number;
    readonly points: number;
  }[];
}

export interface SeasonRow {
  readonly rank: number;
  readonly name: string | null;
  readonly number: number;
  /** In each tournament, or null where they didn't enter. */
  readonly points: readonly (number | null)[];
  readonly total: number;
}

/** Adds up the parts. Someone who was dropped, and later added again, is known by their name. */
export function seasonTable(parts: readonly (SeasonPart | null)[]): SeasonRow[] {
  const people: { ids: string[]; name: string | null; number: number; points: (number | null)[] }[] = [];
  for (const [at, part] of parts.entries()) {
    const here = new Set(part?.rows.map(({ id }) => id));
    for (const { id, name, number, points } of part?.rows ?? []) {
      const known =
        people.find(({ ids }) => ids.includes(id)) ??
        people.find(
          (each) =>
            name && each.name && sameName(name, each.name) && !each.ids.some((other) => here.has(other)),
        );
      const person = known ?? { ids: [], name, number, points: parts.map((): number | null => null) };
      if (!known) people.push(person);
      Object.assign(person, {
        name,
        number,
        ids: [...new Set([...person.ids, id])],
        points: person.points.with(at, points),
      });
    }
  }
  return people
    .map(({ name, number, points }) => ({
      name,
      number,
      points,
      total: points.reduce<number>((sum, each) => sum + (each ?? 0), 0),
    }))
    .sort((a, b) => b.total - a.total)
    .map((row, _, sorted) => ({ ...row, rank: sorted.findIndex(({ total }) => total === row.total) + 1 }));
}
