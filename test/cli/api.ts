/** As much of the API's match as these tests read. */
export interface Match {
  readonly id: string;
  readonly url: string;
  readonly version: number;
  readonly moves: readonly string[];
  readonly legalMoves: readonly string[];
  readonly status: string;
  readonly rematchId: string | null;
}

export interface Seat {
  readonly match: Match;
  readonly key: string;
}

export function postMatch(url: string, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(`${url}/api/v1/matches`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify({ opponent: "self" }),
  });
}

/** A match in which one key plays both sides. */
export async function createMatch(url: string): Promise<Seat> {
  return bodyOf<Seat>(await postMatch(url));
}

export async function post<Body>(url: string, path: string, key = "", body: object = {}): Promise<Body> {
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  return bodyOf(
    await fetch(`${url}/api/v1/matches${path}`, { method: "POST", headers, body: JSON.stringify(body) }),
  );
}

export async function readMatch(url: string, id: string): Promise<Match> {
  return bodyOf<Match>(await fetch(`${url}/api/v1/matches/${id}`));
}

/** Plays one of the legal moves, and gives the seat with the match as the server acknowledged it. */
export async function playMove(url: string, { match, key }: Seat): Promise<Seat> {
  const { id, version, legalMoves } = match;
  const move = legalMoves[version % legalMoves.length];
  return { match: await post(url, `/${id}/moves`, key, { move, version }), key };
}

async function bodyOf<Body>(response: Response): Promise<Body> {
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return (await response.json()) as Body;
}
