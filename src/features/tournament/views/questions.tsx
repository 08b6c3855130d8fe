import type { FC } from "hono/jsx";
import { SIDES } from "../../../checkers/rules/position.ts";
import { entrantPath, matchPath, tournamentPath } from "../../../ui/addresses.ts";
import { Form } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { QuestionPage } from "../../../ui/question.tsx";
import type { GameView } from "../domain/view.ts";
import type { TournamentProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { entrantName, pathWithin } from "./links.ts";

// The pages that ask before something is done to a tournament. Each says what it does to the table.

type EntrantProps = TournamentProps & { readonly entrant: number };

/** What a personal link opens. A GET never uses it, since chat apps fetch links to preview them. */
export const LinkPage: FC<TournamentProps> = ({ tournament }) => {
  const { t } = useViewer();
  const { id, you, organiserKey, terms } = tournament;
  const { asEntrant, asOrganiser } = t.tournament.questions;
  return (
    <QuestionPage
      question={
        you ? asEntrant(entrantName(t, tournament, you.entrant), terms.name) : asOrganiser(terms.name)
      }
      action={entrantPath(id, you?.key ?? organiserKey ?? "")}
      back={tournamentPath(id)}
    />
  );
};

export const WithdrawPage: FC<EntrantProps> = (props) => {
  const { t } = useViewer();
  const { tournament, entrant } = props;
  const { withdraw, remove } = t.tournament.questions;
  const own = entrant === tournament.you?.entrant;
  const started = tournament.status !== "open";
  return (
    <QuestionPage
      question={own ? withdraw.ask(started) : remove.ask(entrantName(t, tournament, entrant), started)}
      action={pathWithin(props, `/entrants/${tournament.entrants[entrant]?.id}/withdraw`)}
      fields={{ own }}
      back={pathWithin(props, own ? "" : "/manage")}
    />
  );
};

export const ReissuePage: FC<EntrantProps> = (props) => {
  const { t } = useViewer();
  const { tournament, entrant } = props;
  const { id, reissues } = tournament.entrants[entrant] ?? {};
  return (
    <QuestionPage
      question={t.tournament.questions.reissue.ask(entrantName(t, tournament, entrant))}
      action={pathWithin(props, `/entrants/${id}/reissue`)}
      fields={{ reissues }}
      back={pathWithin(props, "/manage")}
    />
  );
};

export const EndPage: FC<TournamentProps> = (props) => (
  <QuestionPage
    question={useViewer().t.tournament.questions.end}
    action={pathWithin(props, "/end")}
    back={pathWithin(props, "/manage")}
  />
);

export const ForfeitPage: FC<TournamentProps & { readonly game: GameView }> = (props) => {
  const { t, href } = useViewer();
  const { tournament, game } = props;
  const words = t.tournament.questions.forfeit;
  const action = pathWithin(props, `/games/${game.matchId}/forfeit`);
  const nameOf = (entrant: number): string => entrantName(t, tournament, entrant);
  return (
    <TextPage title={words.title} url={action}>
      <a href={href(matchPath(game.matchId))}>{t.game.versus(nameOf(game.red), nameOf(game.black))}</a>
      <p>{words.text}</p>
      <Form class="stack guarded" action={action}>
        {SIDES.map((side) => (
          <button type="submit" name="loser" value={side}>
            {words.loses(nameOf(game[side]))}
          </button>
        ))}
        <button type="submit" name="loser" value="none">
          {words.neither}
        </button>
      </Form>
      <a href={href(pathWithin(props, "/manage"))}>{words.no}</a>
    </TextPage>
  );
};
