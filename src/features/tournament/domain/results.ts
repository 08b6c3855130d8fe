import { fail, ok } from "../../../base/result.ts";
import type { Side } from "../../../checkers/rules/position.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import type { MatchResult } from "../../match/domain/events.ts";
import type { Report } from "../../match/domain/tournament.ts";
import { sameResult } from "../../match/domain/tournament.ts";
import type { RuleCommand } from "./commands.ts";
import type { Decision, TournamentEvent } from "./events.ts";
import { counts } from "./standings.ts";
import type { Pairing, TournamentRecord } from "./state.ts";
import { isGoing, isRuling, resultOf } from "./state.ts";

// How a game gets its result: its match reports one, or the organiser rules.

export const VOID: MatchResult = { winner: null, reason: "cancelled" };

export function forfeitedBy(side: Side): MatchResult {
  return { winner: opposite(side), reason: "forfeit" };
}

/** What an organiser can choose. */
export const RULINGS = {
  red: { winner: "red", reason: "ruling" },
  draw: { winner: null, reason: "ruling" },
  black: { winner: "black", reason: "ruling" },
  "red-forfeits": forfeitedBy("red"),
  "black-forfeits": forfeitedBy("black"),
  void: VOID,
} as const satisfies Record<string, MatchResult>;

export type RulingName = keyof typeof RULINGS;

export function decideRulings(record: TournamentRecord, { rulings, overrules }: RuleCommand): Decision {
  const events: TournamentEvent[] = [];
  let overtaken = false;
  for (const { matchId, result } of rulings) {
    const game = record.games.findIndex((each) => each.matchId === matchId);
    const pairing = record.games[game];
    if (!pairing || !counts(record, pairing)) return fail({ reason: "no_such_game" });
    // A correction that agrees with the board gives the game its own result back.
    const played = pairing.result && !isRuling(pairing.result) ? pairing.result : null;
    const ruling = played && result.reason === "ruling" && played.winner === result.winner ? played : result;
    if (sameResult(ruling, resultOf(pairing))) continue;
    if (overrules || isGoing(pairing)) events.push({ type: "ruled", game, ruling, overrules });
    else overtaken = true;
  }
  return overtaken && events.length === 0 ? fail({ reason: "game_decided" }) : ok(events);
}

export function ruleOnGoing(
  { games }: TournamentRecord,
  rulingOf: (game: Pairing) => MatchResult | null,
): TournamentEvent[] {
  return games.flatMap((pairing, game) => {
    const ruling = isGoing(pairing) && rulingOf(pairing);
    return ruling ? { type: "ruled", game, ruling, overrules: false } : [];
  });
}

export function decideReport(
  { games }: TournamentRecord,
  { summary: { id, result }, edition, moves }: Report,
): Decision {
  const game = games.findIndex(({ matchId }) => matchId === id);
  const pairing = games[game];
  if (!pairing) return fail({ reason: "no_such_game" });
  const events: TournamentEvent[] = edition > pairing.edition ? [{ type: "ahead", game, edition }] : [];
  return ok(result && !pairing.result ? [...events, { type: "finished", game, result, moves }] : events);
}
