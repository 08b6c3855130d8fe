import type { FC } from "hono/jsx";
import { randomToken } from "../../../platform/tokens.ts";
import { tournamentPath } from "../../../ui/addresses.ts";
import { Section } from "../../../ui/controls.tsx";
import { QuestionPage } from "../../../ui/question.tsx";
import { ReturnQuestion } from "../../../ui/returns.tsx";
import type { Claim } from "../../person/client/switching.ts";
import { ClaimPage } from "../../person/widgets/questions.tsx";
import type { TournamentProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { entrantName, pathWithin } from "./links.ts";

// The pages that ask before something is done to a tournament. Each says what it does to the table.

type EntrantProps = TournamentProps & { readonly entrant: number };

interface LinkProps {
  readonly id: string;
  readonly event: string;
  /** Null for the organiser's link. */
  readonly entrant: { readonly name: string; readonly claim: Claim } | null;
  readonly action: string;
}

/** What a personal link opens. A GET never uses it, since chat apps fetch links to preview them. */
export const LinkPage: FC<LinkProps> = ({ id, event, entrant, action }) => {
  const { t } = useViewer();
  const { asEntrant, asOrganiser } = t.tournament.questions;
  const target = { action, back: tournamentPath(id) };
  return entrant ? (
    <ClaimPage {...target} {...entrant} question={asEntrant(entrant.name, event)} />
  ) : (
    <QuestionPage {...target} question={asOrganiser(event)} />
  );
};

/** With no cookie, the new key is the only way back, so the form holds it beforehand. */
export const VoidPage: FC<TournamentProps> = (props) => (
  <QuestionPage
    question={useViewer().t.tournament.questions.void}
    action={pathWithin(props, "/void")}
    fields={{ old: props.tournament.organiserKey, fresh: props.options.key !== null && randomToken() }}
    back={pathWithin(props)}
  />
);

/** For the organiser: those who have lost their link, and ask to be let back in. */
export const ReturnQuestions: FC<TournamentProps> = (props) => {
  const { t } = useViewer();
  const asking = props.tournament.entrants.flatMap(({ id, returnsAsked }, entrant) =>
    returnsAsked.map((code) => ({ id, code, name: entrantName(t, props.tournament, entrant) })),
  );
  return (
    <>
      {asking.map(({ id, code, name }) => (
        <Section title={t.site.returning.title(name)}>
          <ReturnQuestion
            name={name}
            code={code}
            target={{ action: pathWithin(props, "/return"), fields: { entrant: id } }}
          />
        </Section>
      ))}
    </>
  );
};

export const WithdrawPage: FC<EntrantProps> = (props) => {
  const { t } = useViewer();
  const { tournament, entrant } = props;
  const { withdraw, remove } = t.tournament.questions;
  const own = entrant === tournament.you?.entrant;
  const walkovers = tournament.terms.format === "round-robin";
  const started = tournament.status !== "open";
  return (
    <QuestionPage
      question={
        own
          ? withdraw.ask(started, walkovers)
          : remove.ask(entrantName(t, tournament, entrant), started, walkovers)
      }
      action={pathWithin(props, `/entrants/${tournament.entrants[entrant]?.id}/withdraw`)}
      fields={{ own }}
      actor={own ? entrantName(t, tournament, entrant) : undefined}
      back={pathWithin(props, own ? "" : "/manage")}
    />
  );
};

export const StrikePage: FC<EntrantProps> = (props) => {
  const { t } = useViewer();
  const { tournament, entrant } = props;
  return (
    <QuestionPage
      question={t.tournament.questions.strike.ask(entrantName(t, tournament, entrant))}
      action={pathWithin(props, `/entrants/${tournament.entrants[entrant]?.id}/strike`)}
      back={pathWithin(props, "/manage")}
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
