import type { FC } from "hono/jsx";
import type { MoveTally } from "../../checkers/pdn/explorer.ts";
import type { PdnResult } from "../../checkers/pdn/record.ts";
import { Fold, Form } from "../controls.tsx";
import { useViewer } from "../viewer.ts";
import { MINE } from "./address.ts";
import type { AdviceProps } from "./lines.tsx";

/** How many of the games that reach a position are listed. */
export const EXAMPLES = 10;

/** What a collection has of one position. */
export interface Finds {
  readonly moves: readonly MoveTally[];
  readonly games: number;
  readonly examples: readonly Example[];
  /** The address of the list of them all, if there is one. */
  readonly all?: string;
}

export interface Example {
  /** Its page, at the position. */
  readonly address: string;
  readonly red: string | null;
  readonly black: string | null;
  readonly event: string | null;
  readonly result: PdnResult;
}

export interface Findings extends Finds {
  /** The studies that could be explored instead. */
  readonly studies: readonly { readonly id: string; readonly name: string }[];
}

interface ExplorerProps extends AdviceProps {
  readonly explored: Findings;
  readonly source: string;
}

/** The moves that were played from a position, how they scored, and the games. */
export const Explorer: FC<ExplorerProps> = ({
  explored: { moves, games, examples, all, studies },
  source,
  edit,
  steered,
}) => {
  const { t, href } = useViewer();
  const words = t.analysis.explorer;
  const sources = new Map([
    [source, words.thisStudy],
    [MINE, words.mine],
    ...studies.map(({ id, name }) => [id, name || words.untitled] as const),
  ]);
  return (
    <div id="explorer" class="card stack">
      <Form {...steered({ explore: null })} class="joined" hx-trigger="submit, change">
        <select name="explore" aria-label={words.source}>
          {[...sources].map(([id, name]) => (
            <option value={id} selected={id === source}>
              {name}
            </option>
          ))}
        </select>{" "}
        <noscript>
          <button type="submit">{words.look}</button>
        </noscript>
      </Form>
      <p role="status">{words.reached(games)}</p>
      {moves.length > 0 && (
        <Form {...edit()} class="guarded">
          <table class="tallies">
            <thead>
              <tr>
                {[words.move, words.games, t.board.sides.red, words.draws, t.board.sides.black].map(
                  (title) => (
                    <th scope="col">{title}</th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {moves.map(({ move, games, red, draws, black }) => (
                <tr>
                  <th scope="row">
                    <button type="submit" name="move" value={move}>
                      {move}
                    </button>
                  </th>
                  {[games, red, draws, black].map((count) => (
                    <td>{count}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Form>
      )}
      {games > 0 && (
        <Fold id="examples" title={words.examples}>
          <ul class="entries">
            {examples.map(({ address, red, black, event, result }) => (
              <li>
                <a href={href(address)}>
                  <bdi>
                    {red || black || !event
                      ? t.game.versus(red ?? t.board.sides.red, black ?? t.board.sides.black)
                      : event}
                  </bdi>
                </a>{" "}
                <span class="aside">{result !== "*" && result}</span>
              </li>
            ))}
          </ul>
          {all && games > examples.length && <a href={href(all)}>{words.all}</a>}
        </Fold>
      )}
    </div>
  );
};
