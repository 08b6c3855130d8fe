import type { Env } from "../../env.ts";
import type { Fault } from "../../faults.ts";
import type { Credential } from "../../match/seats.ts";
import type { Result } from "../../result.ts";
import type { TournamentCommand } from "../../tournament/commands.ts";
import type { NewTournament } from "../../tournament/evolve.ts";
import type { TournamentBody, TournamentFormat } from "../../views/tournament/formats.tsx";
import { stubOf } from "../stub.ts";

export interface TournamentRead<Format extends TournamentFormat = TournamentFormat> {
  readonly credential: Credential;
  readonly format: Format;
}

export interface TournamentSubmit<Format extends TournamentFormat = TournamentFormat>
  extends TournamentRead<Format> {
  readonly command: TournamentCommand;
}

export type TournamentReply<Format extends TournamentFormat = TournamentFormat> = Result<
  TournamentBody<Format>,
  Fault
>;

/** A tournament's stub. It is typed by hand, because RPC's types lose the link from format to body. */
export interface TournamentStub {
  create<Format extends TournamentFormat>(
    created: NewTournament,
    format: Format,
  ): Promise<TournamentReply<Format>>;
  read<Format extends TournamentFormat>(request: TournamentRead<Format>): Promise<TournamentReply<Format>>;
  submit<Format extends TournamentFormat>(
    request: TournamentSubmit<Format>,
  ): Promise<TournamentReply<Format>>;
}

export function tournamentStub(env: Env, id: string): TournamentStub {
  return stubOf("Tournament", env.TOURNAMENT, id) as unknown as TournamentStub;
}
