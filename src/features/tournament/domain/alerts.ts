/** News of a tournament as a whole. It names no entrant, so a retry can't bring back an erased name. */
export interface TournamentAlert {
  readonly kind: "tournament_over" | "entrant_asks";
  readonly tournament: { readonly id: string; readonly name: string };
}
