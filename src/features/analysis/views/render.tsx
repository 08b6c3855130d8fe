import type { Ranking, Steering } from "../../../checkers/engine/analysis.ts";
import { gameAt } from "../../../checkers/pdn/tree.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import type { Env } from "../../../platform/env.ts";
import type { Fault } from "../../../platform/faults.ts";
import { MINE, pageOf, queryOn } from "../../../ui/analysis/address.ts";
import type { Fields, Query, Viewer } from "../../../ui/viewer.ts";
import { render } from "../../../ui/viewer.ts";
import { editedIn, editIn, steeringIn } from "../../../web/analysis-fields.ts";
import { findingsFor } from "../../study/client.ts";
import type { Exploring } from "../../study/domain/state.ts";
import { AnalysisPage } from "./page.tsx";

export interface AskedBoard {
  readonly viewer: Viewer;
  readonly fields: Fields;
  /** The script sets the address after an edit. Without it, an edit leads to a new one. */
  readonly inPlace: boolean;
  readonly exploring: Exploring | undefined;
}

export type DrawnBoard = { readonly html: string; readonly fault: Fault | null } | { readonly query: Query };

export async function drawBoard(
  env: Env,
  { viewer, fields, inPlace, exploring }: AskedBoard,
  rank: (position: Position, steering: Steering) => Promise<Ranking>,
): Promise<DrawnBoard> {
  const reply = editedIn(fields);
  const { state, fault } = reply;
  if (!fault && editIn(fields) && !inPlace) return { query: queryOn(pageOf(state), state) };
  const position = (): Position => gameAt(state.tree, state.path).position;
  const steering = state.aids?.ask ? steeringIn(fields) : undefined;
  const advice = {
    source: state.study?.split("/")[2] ?? MINE,
    ranking: steering && { ...(await rank(position(), steering)), effort: steering.effort },
    explorer: exploring && (await findingsFor(env, exploring, position())),
  };
  return { html: render(viewer, <AnalysisPage {...reply} advice={advice} />), fault };
}
