import type { TournamentJson } from "../../src/features/tournament/views/json.ts";
import { randomToken } from "../../src/platform/tokens.ts";
import type { Host } from "./host.ts";
import { formPost, newCookie } from "./table.ts";

export interface Entered {
  readonly path: string;
  readonly organiser: string;
  /** Each entrant's, by their id. */
  readonly cookies: ReadonlyMap<string, string>;
  read(): Promise<TournamentJson>;
}

/** A tournament that so many browsers have entered, and that has yet to start. */
export async function entered(host: Host, count: number, terms: Record<string, string>): Promise<Entered> {
  const organiser = await newCookie(host);
  const path = String(
    (await host.call(formPost("/t", organiser, { name: "Bench", ...terms }))).headers.location,
  );
  const read = async (): Promise<TournamentJson> =>
    JSON.parse((await host.call({ path: path.replace("/t/", "/api/v1/tournaments/") })).text);
  const byName = new Map<string | null, string>();
  while (byName.size < count) {
    const [name, cookie] = [`Entrant ${randomToken().slice(0, 12)}`, await newCookie(host)];
    await host.call(formPost(`${path}/enter`, cookie, { name }));
    byName.set(name, cookie);
  }
  const { entrants } = await read();
  return {
    path,
    organiser,
    read,
    cookies: new Map(entrants.map(({ id, name }) => [id, byName.get(name) ?? ""])),
  };
}
