import type { FC } from "hono/jsx";
import { randomToken } from "../../../platform/tokens.ts";
import { ButtonLink, Fold, Form, Notice } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { CopyField, QrCode } from "../../../ui/share.tsx";
import { timeSince } from "../../../ui/time.ts";
import type { EntrantView } from "../domain/view.ts";
import type { TournamentProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { entrantName, pathWithin, personalUrl } from "./links.ts";
import { ReturnQuestions } from "./questions.tsx";

// The organiser's pages. They are apart from the tournament's, which may be on a projector.

export const ManagePage: FC<TournamentProps> = (props) => {
  const { t, href } = useViewer();
  const { tournament, options } = props;
  const { status, entrants, games, now } = tournament;
  const { manage: words, questions } = t.tournament;
  const going = games.filter(({ result }) => !result);
  const nameOf = (entrant: number): string => entrantName(t, tournament, entrant);
  return (
    <TextPage title={words.title} url={pathWithin(props, "/manage")} volatile>
      <a id="back" href={href(pathWithin(props))}>
        {words.back(tournament.terms.name)}
      </a>
      <Notice fault={options.fault} />
      <ReturnQuestions {...props} />
      {status !== "over" && (
        <Form
          id="add"
          class="stack"
          action={pathWithin(props, "/entrants")}
          fields={{ nonce: randomToken() }}
        >
          <div class="field">
            <label for="names">{words.names}</label>{" "}
            <textarea id="names" name="names" rows={4} required>
              {options.draft?.names}
            </textarea>
          </div>
          <button type="submit" class="primary">
            {words.add}
          </button>
        </Form>
      )}
      {entrants.length > 0 && <h2>{words.entrants}</h2>}
      {entrants.some(({ handout }) => handout) && (
        <ButtonLink id="print" href={href(pathWithin(props, "/links"))} label={words.sheet} />
      )}
      <div class="folds">
        {entrants.map((entrant, index) => (
          <EntrantFold {...props} entrant={entrant} name={nameOf(index)} />
        ))}
      </div>
      {going.length > 0 && (
        <>
          <h2>{words.stalled}</h2>
          <ul id="going" class="stack">
            {going.map(({ matchId, red, black, begunAt }) => (
              <li>
                <a href={href(pathWithin(props, `/games/${matchId}/forfeit`))}>
                  {t.game.versus(nameOf(red), nameOf(black))}
                </a>{" "}
                <span class="aside">{words.begun(timeSince(t.lang, now - begunAt))}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {status !== "over" && (
        <ButtonLink id="end" href={href(pathWithin(props, "/end"))} label={questions.end.link} />
      )}
    </TextPage>
  );
};

const EntrantFold: FC<TournamentProps & { readonly entrant: EntrantView; readonly name: string }> = (
  props,
) => {
  const { t, href } = useViewer();
  const { tournament, options, entrant, name } = props;
  const { id, handout, withdrawn, present } = entrant;
  const { manage: words, questions } = t.tournament;
  const state = (withdrawn && words.withdrawn) || ((handout || !present) && words.unused);
  const to = (page: string): string => href(pathWithin(props, `/entrants/${id}/${page}`));
  return (
    <Fold id={`entrant-${id}`} title={state ? `${name} · ${state}` : name} open={options.issued === id}>
      {handout && (
        <CopyField id={`link-${id}`} label={words.linkOf(name)} value={personalUrl(props, handout)} />
      )}
      <a href={to("reissue")}>{questions.reissue.link}</a>{" "}
      {!withdrawn && tournament.status !== "over" && <a href={to("withdraw")}>{questions.remove.link}</a>}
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
