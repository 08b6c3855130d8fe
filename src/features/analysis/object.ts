import { DurableObject } from "cloudflare:workers";
import type { Ranking, Steering } from "../../checkers/engine/analysis.ts";
import { type Analysis, analyse, rankingSteps } from "../../checkers/engine/analysis.ts";
import { type Review, reviewSteps } from "../../checkers/engine/review.ts";
import { gameFrom, playLine } from "../../checkers/rules/game.ts";
import type { Position } from "../../checkers/rules/position.ts";
import { nodeCap } from "../../platform/engine.ts";
import type { Env } from "../../platform/env.ts";
import { queueSearch, queueSteps } from "../../platform/turns.ts";
import type { AskedBoard, DrawnBoard } from "./views/render.tsx";
import { drawBoard } from "./views/render.tsx";

/** Searches positions that are in no match, and stores nothing. A free-plan Worker has too little CPU for it. */
export class Analyst extends DurableObject<Env> {
  analyse(position: Position): Promise<Analysis> {
    return queueSearch(() => analyse(gameFrom(position), nodeCap(this.env.ENGINE_NODES)));
  }

  rank(position: Position, steering: Steering): Promise<Ranking> {
    return queueSteps(rankingSteps(position, steering, nodeCap(this.env.ENGINE_NODES)));
  }

  drawBoard(asked: AskedBoard): Promise<DrawnBoard> {
    return drawBoard(this.env, asked, this.rank.bind(this));
  }

  /** A game comes as its moves, since a long one is nested too deep for RPC. */
  review(start: Position, moves: readonly string[]): Promise<Review> {
    const played = playLine(gameFrom(start), moves);
    const game = played.ok ? played.value : played.fault.game;
    return queueSteps(reviewSteps(game, nodeCap(this.env.ENGINE_NODES)));
  }
}
