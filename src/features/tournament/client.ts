import type { Result } from "../../base/result.ts";
import type { Env } from "../../platform/env.ts";
import type { Fault } from "../../platform/faults.ts";
import { stubOf } from "../../platform/stub.ts";
import type { Credential } from "../match/domain/seats.ts";
import type { TournamentCommand } from "./domain/commands.ts";
import type { NewTournament } from "./domain/evolve.ts";
import type { TournamentBody, TournamentFormat } from "./views/render.tsx";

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
