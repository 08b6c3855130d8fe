import type { Result } from "../../../base/result.ts";
import { fail, ok } from "../../../base/result.ts";
import type { Credential, Erase, HandOver, LinkCommand } from "../../../platform/access.ts";
import { byPlayers, handedOver, isOutdated, ownAmong, withLink } from "../../../platform/access.ts";
import type { Return, ReturnRefusal } from "../../../platform/returns.ts";
import { returnBy } from "../../../platform/returns.ts";
import { isUnused } from "../../match/domain/tournament.ts";
import type { Decision, TournamentEvent } from "./events.ts";
import { NO_CHANGE } from "./events.ts";
import type { Role } from "./roles.ts";
import { hasRole, roleOf } from "./roles.ts";
import type { TournamentRecord } from "./state.ts";

// Who holds the entries and the organiser's role: links, hand-overs, erasures and returns.

/** Whether these browsers are taken for this entrant already. */
function isLatest(record: TournamentRecord, entrant: number, { players }: LinkCommand): boolean {
  return players.length === 0 || roleOf(record, byPlayers(players)).entrant === entrant;
}

export function decideLink(
  record: TournamentRecord,
  role: Role,
  command: LinkCommand,
  now: number,
): Decision {
  const own = role.entrant === null || role.guest !== null ? undefined : record.entrants[role.entrant];
  // Someone with both roles voids the link that they name.
  const entrant =
    role.organiser && !isOutdated(record.organiser, command) && command.type === "void_link"
      ? undefined
      : own;
  const holder = entrant ?? (role.organiser ? record.organiser : null);
  if (!holder) return fail({ reason: "not_entrant" });
  if (isOutdated(holder, command)) return NO_CHANGE;
  const linked = withLink(holder, command);
  if (!linked.ok) return linked;
  const { key, players, returns = [] } = linked.value;
  const held = { key, players, ...(linked.value.ownerless && ({ ownerless: true } as const)) };
  if (!entrant) return ok([{ type: "organiser_linked", organiser: held }]);
  const index = record.entrants.indexOf(entrant);
  const same = key === holder.key && players.length === holder.players.length;
  if (same && !isUnused(entrant) && isLatest(record, index, command)) return NO_CHANGE;
  const device = command.type === "void_link" && { device: command.device };
  return ok([
    {
      type: "changed",
      entrant: index,
      changes: { ...held, returns, ...device, usedAt: now, toHandOut: false },
    },
  ]);
}

export function decideHandOver(
  record: TournamentRecord,
  credential: Credential,
  command: HandOver,
): Decision {
  const asked = record.entrants.some(({ returns = [] }) => returnBy(returns, credential.players));
  if (!asked && !hasRole(roleOf(record, credential))) return fail({ reason: "not_entrant" });
  const events = record.entrants.flatMap((before, entrant): TournamentEvent[] => {
    const after = handedOver(before, command, "personal");
    const { key, players, returns } = after;
    const device = after.key !== before.key && { device: command.signOut?.device ?? null };
    return after === before
      ? []
      : [{ type: "changed", entrant, changes: { key, players, ...(returns && { returns }), ...device } }];
  });
  const { linkStamp: _, ...held } = record.organiser;
  const organiser = handedOver(held, command, "shared");
  return ok(organiser === held ? events : [...events, { type: "organiser_linked", organiser }]);
}

/** As in a match, a guest may erase the name. */
export function decideErasure(record: TournamentRecord, credential: Credential, command: Erase): Decision {
  const role = roleOf(record, credential);
  const own = ownAmong(record.entrants, credential, command);
  return ok(
    record.entrants.flatMap((each, entrant) =>
      each.name !== null && (role.guest === null ? own.includes(each) : entrant === role.entrant)
        ? { type: "changed", entrant, changes: { name: null } }
        : [],
    ),
  );
}

export function decideReturn(
  { entrants }: TournamentRecord,
  entrant: number,
  change: (returns: readonly Return[] | undefined) => Result<readonly Return[], ReturnRefusal>,
): Decision {
  const before = entrants[entrant];
  if (!before) return fail({ reason: "no_such_entrant" });
  const returns = change(before.returns);
  if (!returns.ok) return returns;
  return returns.value === before.returns
    ? NO_CHANGE
    : ok([{ type: "changed", entrant, changes: { returns: returns.value } }]);
}
