import type { Reason } from "../../checkers/solver/reason.ts";
import type { Texts } from "../texts.ts";

export function describeReason({ solver: { reasons } }: Texts, reason: Reason): string {
  switch (reason.kind) {
    case "taken":
      return reasons.taken(reason.piece);
    case "double-jump":
    case "more":
      return reasons[reason.kind](reason.count);
    case "missed":
      return reasons.missed(reason.king);
    default:
      return reasons[reason.kind];
  }
}
