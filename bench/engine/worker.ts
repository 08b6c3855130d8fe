import { STRENGTHS } from "../../src/engine/levels.ts";
import { search } from "../../src/engine/search.ts";
import { loadEngine } from "../../src/objects/engine.ts";
import { parseFen } from "../../src/rules/fen.ts";
import { gameFrom } from "../../src/rules/game.ts";

/** Searches `?fen=` as level 5 does, and answers with the number of nodes. */
export default {
  async fetch(request: Request): Promise<Response> {
    const position = parseFen(new URL(request.url).searchParams.get("fen") ?? "");
    if (!position.ok) return new Response("0");
    await loadEngine();
    return new Response(`${search(gameFrom(position.value), STRENGTHS[5]).nodes}`);
  },
};
