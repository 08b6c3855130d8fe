import { opposite } from "../../../checkers/rules/position.ts";
import type { Credential } from "../../../platform/access.ts";
import { holdersOf, holds } from "../../../platform/access.ts";
import type { BodyOf } from "../../../platform/door.ts";
import { listingOf } from "../domain/listing.ts";
import { carried } from "../domain/seat.ts";
import { seatHeld } from "../domain/seating.ts";
import type { MatchRecord } from "../domain/state.ts";
import { viewFor } from "../domain/view.ts";
import type { MatchProtocol } from "../formats.ts";

/** The answers that say who holds the seats, and so can't be drawn from a view. No page shows them. */
export function aboutPeople(
  record: MatchRecord,
  credential: Credential,
  type: "holders" | "listing" | "rival",
): BodyOf<MatchProtocol, { type: typeof type }> {
  const { match, seats } = record;
  switch (type) {
    case "holders": {
      const seat = Object.values(seats).find((each) => holds(each, credential));
      return seat ? holdersOf(seat, Object.values(seats)) : null;
    }
    case "listing": {
      const now = Date.now();
      return (
        listingOf(record, credential, now) ??
        (viewFor(record, credential, now).asking?.declined === false ? "asking" : null)
      );
    }
    case "rival": {
      const side = seatHeld(record, credential);
      return side && match.joined && match.result ? carried(seats[opposite(side)]) : null;
    }
  }
}
