import type { FC } from "hono/jsx";
import type { Side } from "../../../checkers/rules/position.ts";
import { opposite, SIDES } from "../../../checkers/rules/position.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { leaderOf } from "../../../ui/analysis/verdict.ts";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { Form } from "../../../ui/controls.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { TextPage } from "../../../ui/page.tsx";
import type { RulingName } from "../domain/results.ts";
import type { GameView, TournamentView } from "../domain/view.ts";
import type { GameVerdict, TournamentProps } from "../formats.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../texts.ts";
import { entrantName, pathWithin, scoreIn, versusIn } from "./links.ts";

// The organiser's pages for giving games their results.

function labelsOf(t: Texts, tournament: TournamentView, game: GameView): Record<RulingName, string> {
  const words = t.tournament.results;
  const [red = "", black = ""] = SIDES.map((side) => entrantName(t, tournament, game[side]));
  return {
    red: words.wins(red),
    draw: words.draw,
    black: words.wins(black),
    "red-forfeits": words.forfeits(red),
    "black-forfeits": words.forfeits(black),
    void: words.void,
  };
}

export const RulingPage: FC<TournamentProps & { readonly game: GameView }> = (props) => {
  const { t, href } = useViewer();
  const { tournament, game } = props;
  const words = t.tournament.results;
  const action = pathWithin(props, `/games/${game.matchId}/ruling`);
  return (
    <TextPage title={words.one} url={action} volatile>
      <p>
        <a href={href(matchPath(game.matchId))}>{versusIn(t, tournament, game)}</a>{" "}
        <span class="aside">{scoreIn(t, game)}</span>
      </p>
      <Form class="stack rulings" action={action} fields={{ overrules: game.result ? "1" : "0" }}>
        <Choice
          name="ruling"
          legend={words.oneText}
          value=""
          options={Object.entries(labelsOf(t, tournament, game))}
          required
        />
        <button type="submit" class="primary guarded">
          {words.rule}
        </button>
      </Form>
      <a href={href(pathWithin(props, "/manage"))}>{t.tournament.manage.title}</a>
    </TextPage>
  );
};

function winnerBy({ position: { turn }, analysis: { score, exact } }: GameVerdict): Side | null {
  if (!exact) return leaderOf(turn, score);
  return { win: turn, draw: null, loss: opposite(turn) }[exact.result];
}

/** Every game that is going, on one form. Once an arena's time is up, each has the computer's verdict. */
export const ResultsPage: FC<TournamentProps & { readonly verdicts: ReadonlyMap<number, GameVerdict> }> = (
  props,
) => {
  const { t, href } = useViewer();
  const { tournament, verdicts } = props;
  const words = t.tournament.results;
  const going = tournament.games.filter(({ result }) => !result);
  const { timeUp } = tournament;
  return (
    <TextPage title={timeUp ? words.verdicts : words.title} url={pathWithin(props, "/results")} volatile>
      <p>{going.length === 0 ? words.none : timeUp ? words.verdictsText : words.text}</p>
      {going.length > 0 && (
        <Form class="stack results" action={pathWithin(props, "/results")}>
          {going.map((game) => {
            const verdict = verdicts.get(game.index);
            const winner = verdict && winnerBy(verdict);
            const { red, draw, black } = labelsOf(t, tournament, game);
            const options = Object.entries({ red, draw, black, void: words.void, none: words.leave });
            return (
              <div class="card">
                {verdict && <Thumbnail position={verdict.position} bottom="red" />}
                <Choice
                  name={`game.${game.matchId}`}
                  legend={versusIn(t, tournament, game)}
                  value={verdict ? (winner ?? "draw") : "none"}
                  options={options}
                />
                {verdict && (
                  <p class="aside">
                    {winner ? words.ahead(entrantName(t, tournament, game[winner])) : words.even}
                  </p>
                )}
              </div>
            );
          })}
          <button type="submit" class="primary large guarded">
            {timeUp ? words.accept : words.save}
          </button>
        </Form>
      )}
      <a href={href(pathWithin(props))}>{t.tournament.manage.back(tournament.terms.name)}</a>
    </TextPage>
  );
};
