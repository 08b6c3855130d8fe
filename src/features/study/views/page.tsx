import type { Child, FC } from "hono/jsx";
import { DAY } from "../../../base/duration.ts";
import { unitsFor } from "../../../base/length.ts";
import { gameAt, mainPath, treeOf } from "../../../checkers/pdn/tree.ts";
import { START } from "../../../checkers/rules/position.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { studyPath } from "../../../ui/addresses.ts";
import { pictureOf } from "../../../ui/analysis/folds.tsx";
import { isWhite } from "../../../ui/board/set.ts";
import { ButtonForm, ButtonLink, Fold, Form, Notice } from "../../../ui/controls.tsx";
import { EmbedField } from "../../../ui/embed.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { CopyField } from "../../../ui/share.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { type Collection, type Entry, type Numbered, treeIn } from "../domain/game.ts";
import { STUDY_LIMITS } from "../domain/limits.ts";
import { FILTERS, type Search } from "../domain/search.ts";
import type { StudyView } from "../domain/view.ts";
import type { ListFormat } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { GameItem, openingQuery, searchQuery } from "./entry.tsx";

const GAMES_A_PAGE = 25;

/** The `page` of the list that has the game with this many before it. */
export function pageOfGame(before: number): number | false {
  return before >= GAMES_A_PAGE && Math.floor(before / GAMES_A_PAGE) + 1;
}

export interface ListProps {
  readonly study: StudyView;
  readonly games: Collection;
  readonly entries: readonly Entry[];
  /** Those that the search found. */
  readonly found: readonly Entry[];
  readonly format: ListFormat;
}

/** A study's own page: a page of its games, and what can be done with the whole. */
export const StudyListPage: FC<ListProps> = ({ study, games, entries, found, format }) => {
  const { t, href, viewer } = useViewer();
  const words = t.studies;
  const path = studyPath(study.id);
  const name = study.name || words.untitled;
  const query = searchQuery(format.search);
  const page = pageNumber(found.length, format);
  const count = (trouble: Entry["trouble"]): number =>
    entries.filter((entry) => entry.trouble === trouble).length;
  const [errors, warned] = [count("error"), count("warning")];
  const searched = format.search.words !== "" || format.search.filter !== undefined;
  const preview = {
    url: viewer.origin + path,
    title: name,
    description: words.count(entries.length),
    image: viewer.origin + coverOf(games.find(entries[0]?.id ?? 0)),
  };

  return (
    <Layout title={name} url={withQuery(path, { ...query, page: page > 1 && page })} preview={preview}>
      <div class="narrow stack">
        <h1 class="title">{name}</h1>
        <Notice fault={format.fault} />
        <Expiry study={study} />
        {(entries.length > GAMES_A_PAGE / 2 || searched) && <SearchForm path={path} search={format.search} />}
        <p role="status">
          {searched ? words.found(found.length, entries.length) : words.count(entries.length)}{" "}
          {errors + warned > 0 && !searched && (
            <a id="trouble-link" href={href(path, { result: "trouble" })}>
              {words.trouble(errors, warned)}
            </a>
          )}{" "}
          {isWhite() && <span class="aside">{words.colours}</span>}
        </p>
        <ol class="entries">
          {entriesOn(found, format).map((entry) => (
            <GameItem
              entry={entry}
              solved={format.solved.includes(entry.id)}
              game={entry.trouble ? games.find(entry.id)?.game : undefined}
              href={href(`${path}/${entry.id}`, { ...query, ...openingQuery(entry) })}
            />
          ))}
        </ol>
        <Pager path={path} count={found.length} format={format} />
        <div class="row">
          {study.key !== null && (
            <ButtonLink id="add" href={href("/import", { to: study.id })} label={words.add} />
          )}{" "}
          <ButtonLink href={`${path}/games.pdn`} download label={words.download} />
          <ButtonLink
            id="print"
            href={href(`${path}/print`, { ...query, page: page > 1 && page })}
            rel="nofollow"
            label={words.print}
          />{" "}
          <ButtonForm action={`${path}/copy`} fields={{ nonce: randomToken() }}>
            {words.copy}
          </ButtonForm>
        </div>
        <div class="folds">
          <Fold id="publish" title={words.share}>
            <CopyField id="public-link" label={words.publicLink} value={viewer.origin + path} />
            <EmbedField address={`/embed${path}`} />
          </Fold>
          {study.key !== null && <OwnerFold study={study} studyKey={study.key} draft={format.draft?.name} />}
        </div>
      </div>
    </Layout>
  );
};

function pageNumber(count: number, { page }: ListFormat): number {
  return Math.min(page, Math.max(1, Math.ceil(count / GAMES_A_PAGE)));
}

export function entriesOn(found: readonly Entry[], format: ListFormat): Entry[] {
  const page = pageNumber(found.length, format);
  return found.slice((page - 1) * GAMES_A_PAGE, page * GAMES_A_PAGE);
}

export const Pager: FC<{ readonly path: string; readonly count: number; readonly format: ListFormat }> = ({
  path,
  count,
  format,
}) => {
  const { t, href } = useViewer();
  const [words, page, pages] = [t.studies, pageNumber(count, format), Math.ceil(count / GAMES_A_PAGE)];
  const turn = (to: number, rel: string, label: string): Child =>
    to >= 1 &&
    to <= pages && (
      <ButtonLink
        rel={rel}
        href={href(path, { ...searchQuery(format.search), page: to > 1 && to })}
        label={label}
      />
    );
  return pages > 1 ? (
    <nav class="pager" aria-label={words.pages}>
      {turn(page - 1, "prev", words.previous)} <span class="aside">{words.nthOf(page, pages)}</span>{" "}
      {turn(page + 1, "next", words.next)}
    </nav>
  ) : null;
};

/** The first game's last position, or its first if that would give a problem away. */
function coverOf(first: Numbered | null): string {
  const tree = (first && treeIn(first.game)) ?? treeOf(START);
  return pictureOf(
    gameAt(tree, mainPath(first?.entry.solver ? 0 : tree.line.length)),
    first?.entry.solver === "black",
  );
}

/** Says when a study that nobody has kept will go. */
export const Expiry: FC<{ readonly study: StudyView }> = ({ study: { id, key, left } }) => {
  const words = useViewer().t.studies;
  if (left === null) return null;
  return (
    <div id="expiry" class="card line">
      <p>{`${words.expires(Math.ceil(left / DAY))} ${key === null ? words.copyToKeep : ""}`}</p>
      {key !== null && (
        <ButtonForm action={`${studyPath(id)}/keep`} primary>
          {words.keep}
        </ButtonForm>
      )}
    </div>
  );
};

const SearchForm: FC<{ readonly path: string; readonly search: Search }> = ({ path, search }) => {
  const words = useViewer().t.studies;
  return (
    <Form id="search" action={path} method="get" class="stack">
      <TextField id="q" name="q" enterkeyhint="search" label={words.searchFor} value={search.words} />
      <div class="joined">
        <select name="result" aria-label={words.tags.Result}>
          <option value="">{words.anyResult}</option>
          {FILTERS.map((filter) => (
            <option value={filter} selected={filter === search.filter}>
              {filter === "trouble" ? words.withTrouble : words.result(filter)}
            </option>
          ))}
        </select>{" "}
        <button type="submit">{words.search}</button>
      </div>
    </Form>
  );
};

interface OwnerProps {
  readonly study: StudyView;
  readonly studyKey: string;
  readonly draft: string | undefined;
}

const OwnerFold: FC<OwnerProps> = ({ study, studyKey, draft }) => {
  const { t, href, viewer } = useViewer();
  const words = t.studies;
  const path = studyPath(study.id);
  return (
    <Fold id="own" title={words.own} open={draft !== undefined}>
      <Form action={`${path}/name`}>
        <StudyNameField value={draft ?? study.name} button={t.site.save} />
      </Form>
      <CopyField
        id="personal-link"
        label={words.personalLink}
        value={`${viewer.origin}${path}/key/${studyKey}`}
      />
      <div class="row">
        <ButtonLink href={href(`${path}/void`)} label={words.questions.void.link} />{" "}
        <ButtonLink href={href(`${path}/delete`)} label={words.questions.delete.link} />
      </div>
    </Fold>
  );
};

export const StudyNameField: FC<{ readonly value: string | undefined; readonly button: string }> = (
  props,
) => (
  <TextField
    id="study-name"
    name="name"
    label={useViewer().t.studies.name}
    maxlength={unitsFor(STUDY_LIMITS.nameLength)}
    {...props}
  />
);
