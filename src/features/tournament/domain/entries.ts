import { fail, ok } from "../../../base/result.ts";
import { byKey, byPlayers } from "../../../platform/access.ts";
import type { EnterCommand, Newcomer, TournamentCommand } from "./commands.ts";
import type { Decision, TournamentEvent } from "./events.ts";
import { NO_CHANGE, OVER } from "./events.ts";
import { FORMATS } from "./formats.ts";
import { sameName } from "./names.ts";
import { forfeitedBy, ruleOnGoing, VOID } from "./results.ts";
import type { Role } from "./roles.ts";
import { roleOf } from "./roles.ts";
import type { Entrant, TournamentRecord } from "./state.ts";
import { sideIn } from "./state.ts";

// Who is in a tournament: entering, leaving, pausing, and what the organiser does to an entry.

function entrantOf({ id, name, key }: Newcomer): Entrant {
  return { id, name, key, players: [], usedAt: null, reissues: 0, reissuedAt: null, toHandOut: false };
}

/** Whether someone may put their own name down now. */
export function takesEntries({
  status,
  terms,
  timeUp,
}: Pick<TournamentRecord, "status" | "terms" | "timeUp">): boolean {
  return status === "open" || (status === "playing" && FORMATS[terms.format].walkIns && !timeUp);
}

export function decideEntry(
  record: TournamentRecord,
  role: Role,
  command: EnterCommand,
  now: number,
): Decision {
  // Entering again, by a double tap or a retry, finds the place already held.
  const held = [byKey(command.key), byPlayers(command.players)].map(
    (credential) => roleOf(record, credential).entrant,
  );
  if (held.some((entrant) => entrant !== null && !record.struck.includes(entrant))) return NO_CHANGE;
  if (record.status === "playing" && !takesEntries(record) && !role.organiser)
    return fail({ reason: "entries_closed" });
  return admit(record, [
    { ...entrantOf(command), players: command.players, usedAt: command.present ? now : null },
  ]);
}

export function decideAddition(record: TournamentRecord, newcomers: readonly Newcomer[]): Decision {
  return admit(
    record,
    newcomers.map((each) => ({ ...entrantOf(each), toHandOut: true })),
  );
}

/** Admits all of them, or none. One whose id is there already came with an earlier try. */
function admit(
  { status, entrants, struck, terms }: TournamentRecord,
  newcomers: readonly Entrant[],
): Decision {
  if (status === "over") return OVER;
  const fresh = newcomers.filter(({ id }) => !entrants.some((entrant) => entrant.id === id));
  const all = [...entrants, ...fresh];
  const limit = FORMATS[terms.format].mostEntrants;
  // Those who were struck give their places back, but not without end.
  if (all.length - Math.min(struck.length, limit) > limit) return fail({ reason: "tournament_full", limit });
  const name = fresh.find((one, index) =>
    all.slice(0, entrants.length + index).some((other) => clash(one.name, other.name)),
  )?.name;
  return name
    ? fail({ reason: "name_taken", name })
    : ok(fresh.map((entrant) => ({ type: "entered", entrant })));
}

function clash(one: string | null, other: string | null): boolean {
  return one !== null && other !== null && sameName(one, other);
}

type AboutEntrant = Extract<
  TournamentCommand,
  { type: "withdraw" | "strike" | "pause" | "rename" | "reissue" }
>;

export function decideAboutEntrant(
  record: TournamentRecord,
  role: Role,
  command: AboutEntrant,
  now: number,
): Decision {
  const entrant = record.entrants.findIndex(({ id }) => id === command.entrant);
  const own = role.entrant === entrant && (command.type === "withdraw" || command.type === "pause");
  const entry = record.entrants[entrant];
  if (!entry) return fail({ reason: "no_such_entrant" });
  if (!role.organiser && !own) return fail({ reason: "not_organiser" });
  if (record.struck.includes(entrant))
    return command.type === "strike" ? NO_CHANGE : fail({ reason: "no_such_entrant" });

  switch (command.type) {
    case "withdraw":
    case "strike":
      return record.status === "open"
        ? ok([{ type: "removed", entrant }])
        : decideLeaving(record, entrant, command.type);
    case "pause": {
      const { paused } = command;
      // Whoever says that they will play on is here.
      const arrival: TournamentEvent[] =
        !paused && entry.usedAt === null ? [{ type: "changed", entrant, changes: { usedAt: now } }] : [];
      return ok(
        paused === Boolean(entry.paused) ? arrival : [...arrival, { type: "paused", entrant, paused }],
      );
    }
    case "rename": {
      const { name } = command;
      if (entry.name === null) return fail({ reason: "name_erased" });
      if (record.entrants.some((other) => other !== entry && clash(name, other.name)))
        return fail({ reason: "name_taken", name });
      return name === entry.name ? NO_CHANGE : ok([{ type: "changed", entrant, changes: { name } }]);
    }
    case "reissue": {
      const { key, reissues } = command;
      const changes = {
        key,
        players: [],
        returns: [],
        reissues: reissues + 1,
        reissuedAt: now,
        toHandOut: true,
      };
      return entry.reissues === reissues ? ok([{ type: "changed", entrant, changes }]) : NO_CHANGE;
    }
  }
}

function decideLeaving(record: TournamentRecord, entrant: number, how: "withdraw" | "strike"): Decision {
  if (how === "strike")
    return ok([{ type: "struck", entrant }, ...ruleOnGoing(record, (game) => sideIn(game, entrant) && VOID)]);
  if (record.withdrawn.includes(entrant)) return NO_CHANGE;
  if (record.status === "over") return OVER;
  const forfeits = ruleOnGoing(record, (game) => {
    const side = sideIn(game, entrant);
    return side && forfeitedBy(side);
  });
  return ok([{ type: "withdrew", entrant }, ...forfeits]);
}
