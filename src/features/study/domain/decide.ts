import { fail, ok, type Result } from "../../../base/result.ts";
import type { Erase } from "../../../platform/access.ts";
import {
  type Credential,
  handedOver,
  holds,
  isOutdated,
  type LinkCommand,
  withLink,
} from "../../../platform/access.ts";
import type { SharedFault } from "../../../platform/faults.ts";
import { hashToken } from "../../../platform/tokens.ts";
import type { AddCommand, StudyCommand, StudyRefusal } from "./commands.ts";
import type { Changed, Place } from "./edit.ts";
import { described, edited } from "./edit.ts";
import { bytesOf, type Numbered, numbered, type StudyGame } from "./game.ts";
import { STUDY_LIMITS } from "./limits.ts";
import type { StudyRecord } from "./state.ts";

/** A study's games, of which a command reads only those that it needs. */
export interface Games {
  find(id: number): Numbered | null;
  all(): Iterable<Numbered>;
}

export interface Change {
  readonly study: StudyRecord;
  readonly added?: readonly Numbered[];
  /** Games by their ids. Null removes one. */
  readonly replaced?: ReadonlyMap<number, Numbered | null>;
  readonly place?: Place;
}

type Decision = Result<Change, StudyRefusal | SharedFault>;

const FULL = fail({ reason: "study_full" });
const NO_GAME = fail({ reason: "no_such_study_game" });
const NONCES_KEPT = 10;

/** A command that changes nothing, as a repeat does, gives back the very same study. */
export function decide(
  study: StudyRecord,
  games: Games,
  credential: Credential,
  command: StudyCommand,
): Decision {
  // Someone who no longer holds the study may still have their name in it.
  if (command.type === "erase") return decideErasure(study, games, credential, command);
  if (!holds(study, credential)) return refuseStranger(credential);
  switch (command.type) {
    case "add":
      return decideAdd(study, command);
    case "edit":
      return changeGame(study, games.find(command.game), (before) => edited(before, command));
    case "describe":
      return changeGame(study, games.find(command.game), (before) => described(before, command));
    case "remove": {
      const before = games.find(command.game);
      return before ? replace(study, [[before, null]]) : ok({ study });
    }
    case "hand_over": {
      const next = handedOver(study, command, "shared");
      return ok({ study: next === study ? study : { ...next, untold: [...next.untold, command.to] } });
    }
    case "rename":
      return ok({ study: relisted({ ...study, name: command.name }) });
    case "keep":
      return ok({ study: relisted({ ...study, kept: true }) });
    case "delete":
      return ok({ study: relisted({ ...study, deleted: true }) });
    case "claim":
    case "void_link":
      return decideLink(study, command);
  }
}

export function refuseStranger({ key }: Credential): Result<never, StudyRefusal> {
  return fail({ reason: key === null ? "not_your_study" : "no_such_study_link" });
}

/** Both those who lose it and those who gain it have their lists told. */
function decideLink(study: StudyRecord, command: LinkCommand): Decision {
  if (isOutdated(study, command)) return ok({ study });
  const linked = withLink(relisted(study), command);
  return linked.ok ? ok({ study: relisted(linked.value) }) : linked;
}

export function relisted(study: StudyRecord): StudyRecord {
  return { ...study, untold: [...new Set([...study.untold, ...study.players])] };
}

function decideAdd(study: StudyRecord, { nonce, games }: AddCommand): Decision {
  if (study.nonces.includes(nonce)) return ok({ study, place: { game: study.lastId } });
  const added: Numbered[] = [];
  let { bytes } = study;
  for (const game of games) {
    const next = numbered(study.lastId + added.length + 1, game);
    const size = bytesOf(next);
    bytes += size;
    added.push(next);
    const tooMany = study.games + added.length > STUDY_LIMITS.games;
    if (tooMany || bytes > STUDY_LIMITS.bytes || size > STUDY_LIMITS.gameBytes) return FULL;
  }
  const lastId = study.lastId + added.length;
  const name = study.name || (study.lastId === 0 && added[0]?.entry.event) || "";
  const nonces = [...study.nonces, nonce].slice(-NONCES_KEPT);
  return ok({
    study: { ...study, name, games: study.games + added.length, lastId, bytes, nonces },
    added,
    place: { game: lastId },
  });
}

/** A study that has been worked on is its owner's to keep. */
function changeGame(
  study: StudyRecord,
  before: Numbered | null,
  change: (before: Numbered) => Result<Changed, StudyRefusal | SharedFault>,
): Decision {
  if (!before) return NO_GAME;
  const changed = change(before);
  if (!changed.ok) return changed;
  const { game, place } = changed.value;
  if (game === before.game) return ok({ study, place });
  return replace(study.kept ? study : relisted({ ...study, kept: true }), [[before, game]], place);
}

function decideErasure(
  study: StudyRecord,
  games: Games,
  { players }: Credential,
  { names = [] }: Erase,
): Decision {
  const alone = study.players.every((player) => players.includes(player));
  const isOwn = ({ ownTag = "", savedBy, tags }: StudyGame): boolean => {
    const name = tags[ownTag];
    if (name === undefined) return false;
    return savedBy ? players.includes(savedBy) : alone || names.includes(hashToken(name));
  };
  const own = Iterator.from(games.all()).filter(({ game }) => isOwn(game));
  const changes = [...own.map((before) => [before, withoutOwnName(before.game)] as const)];
  return changes.length > 0 ? replace(study, changes) : ok({ study });
}

function withoutOwnName(game: StudyGame): StudyGame {
  return {
    ...game,
    tags: Object.fromEntries(Object.entries(game.tags).filter(([name]) => name !== game.ownTag)),
  };
}

function replace(
  study: StudyRecord,
  changes: readonly (readonly [before: Numbered, after: StudyGame | null])[],
  place: Place = {},
): Decision {
  const replaced = new Map<number, Numbered | null>();
  let { bytes, games } = study;
  for (const [before, game] of changes) {
    const after = game && numbered(before.entry.id, game);
    const size = bytesOf(after);
    if (size > STUDY_LIMITS.gameBytes) return FULL;
    bytes += size - bytesOf(before);
    games -= after ? 0 : 1;
    replaced.set(before.entry.id, after);
  }
  return bytes > STUDY_LIMITS.bytes ? FULL : ok({ study: { ...study, bytes, games }, replaced, place });
}
