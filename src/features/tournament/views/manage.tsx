import type { Child, FC } from "hono/jsx";
import { ButtonForm, ButtonLink, Fold, Form, Notice } from "../../../ui/controls.tsx";
import { NAME_INPUT, TextField } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { CopyField, QrCode } from "../../../ui/share.tsx";
import { timeSince } from "../../../ui/time.ts";
import type { EntrantView, GameView } from "../domain/view.ts";
import type { TournamentProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { entrantName, pathWithin, personalUrl, scoreIn, versusIn } from "./links.ts";
import { ReturnQuestions } from "./questions.tsx";

// The organiser's pages. They are apart from the tournament's, which may be on a projector.

export const ManagePage: FC<TournamentProps> = (props) => {
  const { t, href } = useViewer();
  const { tournament, options } = props;
  const { status, entrants, standings, terms } = tournament;
  const { manage: words, questions } = t.tournament;
  const inOrder = standings.map(({ entrant }) => entrant).sort((a, b) => a - b);
  return (
    <TextPage title={words.title} url={pathWithin(props, "/manage")} volatile>
      <a id="back" href={href(pathWithin(props))}>
        {words.back(terms.name)}
      </a>
      <Notice fault={options.fault} />
      <ReturnQuestions {...props} />
      {status !== "over" && (
        <Form id="add" class="stack" action={pathWithin(props, "/preview")}>
          <div class="field">
            <label for="names">{words.names}</label>{" "}
            <textarea id="names" name="names" rows={4} required>
              {options.draft?.names}
            </textarea>
          </div>
          <button type="submit" class="primary">
            {words.check}
          </button>
        </Form>
      )}
      <GamesToRule {...props} />
      {inOrder.length > 0 && <h2>{words.entrants}</h2>}
      {entrants.some(({ handout }) => handout) && (
        <ButtonLink id="print" href={href(pathWithin(props, "/links"))} label={words.sheet} />
      )}
      <div class="folds">
        {inOrder.map(
          (index) =>
            entrants[index] && (
              <EntrantFold {...props} entrant={entrants[index]} name={entrantName(t, tournament, index)} />
            ),
        )}
      </div>
      <div class="row guarded">
        <ButtonForm
          id={terms.chat ? "chat-off" : "chat-on"}
          action={pathWithin(props, "/chat")}
          fields={{ on: terms.chat ? "0" : "1" }}
        >
          {terms.chat ? words.chatOff : words.chatOn}
        </ButtonForm>{" "}
        {status !== "over" && (
          <ButtonLink id="end" href={href(pathWithin(props, "/end"))} label={questions.end.link} />
        )}
      </div>
    </TextPage>
  );
};

const GamesToRule: FC<TournamentProps> = (props) => {
  const { t, href } = useViewer();
  const { tournament } = props;
  const { manage: words, results } = t.tournament;
  const [going, finished] = [false, true].map((over) =>
    tournament.games.filter(({ result }) => Boolean(result) === over),
  );
  const list = (games: readonly GameView[]): Child => (
    <ul class="entries">
      {games.map((game) => (
        <li>
          <a href={href(pathWithin(props, `/games/${game.matchId}/ruling`))}>
            {versusIn(t, tournament, game)}
          </a>{" "}
          <span class="aside">
            {game.result
              ? `${t.tournament.round(game.round)} · ${scoreIn(t, game)}`
              : words.begun(timeSince(t.lang, tournament.now - game.begunAt))}
          </span>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {going?.[0] && (
        <ButtonLink
          id="results"
          href={href(pathWithin(props, "/results"))}
          label={tournament.timeUp ? results.verdicts : results.title}
        />
      )}
      <div class="folds">
        {going?.[0] && (
          <Fold id="going" title={words.going}>
            {list(going)}
          </Fold>
        )}
        {finished?.[0] && (
          <Fold id="finished" title={words.finished} open={props.options.issued === "finished"}>
            {list(finished.toReversed())}
          </Fold>
        )}
      </div>
    </>
  );
};

const EntrantFold: FC<TournamentProps & { readonly entrant: EntrantView; readonly name: string }> = (
  props,
) => {
  const { t, href } = useViewer();
  const { tournament, options, entrant, name } = props;
  const { id, handout, withdrawn, present, paused } = entrant;
  const { status, terms, timeUp } = tournament;
  const { manage: words, questions } = t.tournament;
  const state =
    (withdrawn && words.withdrawn) ||
    (paused && t.tournament.marks.paused) ||
    (handout && words.unused) ||
    (!present && (terms.format === "arena" ? t.tournament.marks.absent : words.unused));
  const to = (page: string): string => href(pathWithin(props, `/entrants/${id}/${page}`));
  return (
    <Fold id={`entrant-${id}`} title={state ? `${name} · ${state}` : name} open={options.issued === id}>
      {handout && (
        <CopyField id={`link-${id}`} label={words.linkOf(name)} value={personalUrl(props, handout)} />
      )}
      {entrant.name !== null && (
        <Form action={pathWithin(props, `/entrants/${id}/rename`)}>
          <TextField
            id={`name-${id}`}
            label={words.rename}
            button={t.site.save}
            value={(options.issued === id && options.draft?.name) || entrant.name}
            required
            {...NAME_INPUT}
            autocomplete="off"
          />
        </Form>
      )}
      {terms.format === "arena" && status !== "over" && !timeUp && !withdrawn && (
        <ButtonForm
          action={pathWithin(props, `/entrants/${id}/pause`)}
          fields={{ paused: paused || !present ? "0" : "1" }}
        >
          {paused || !present ? words.resume : words.pause}
        </ButtonForm>
      )}
      <a href={to("reissue")}>{questions.reissue.link}</a>{" "}
      {!withdrawn && status !== "over" && <a href={to("withdraw")}>{questions.remove.link}</a>}{" "}
      {status !== "open" && <a href={to("strike")}>{questions.strike.link}</a>}
    </Fold>
  );
};

/** A slip for each link that no one has used, to print and cut apart. */
export const SheetPage: FC<TournamentProps> = (props) => {
  const { t, href } = useViewer();
  const { tournament } = props;
  const words = t.tournament.manage;
  return (
    <Layout title={words.sheet} url={pathWithin(props, "/links")} volatile>
      <div class="narrow stack unprinted">
        <h1>{words.sheet}</h1>
        <p>{words.howToPrint}</p>
        <a href={href(pathWithin(props, "/manage"))}>{words.title}</a>
      </div>
      <ul class="slips">
        {tournament.entrants.map(
          ({ handout, withdrawn }, entrant) =>
            handout &&
            !withdrawn && (
              <li>
                <QrCode url={personalUrl(props, handout)} />
                <div>
                  <h2>{entrantName(t, tournament, entrant)}</h2>
                  <p>{tournament.terms.name}</p>
                  <p class="aside">{words.slip}</p>
                  <p class="aside">{personalUrl(props, handout)}</p>
                </div>
              </li>
            ),
        )}
      </ul>
    </Layout>
  );
};
