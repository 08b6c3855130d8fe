import type { Child, FC } from "hono/jsx";
import { ButtonForm, ButtonLink } from "./controls.tsx";
import { Layout } from "./layout.tsx";
import { type Query, useViewer } from "./viewer.ts";

export type Question = Readonly<Record<"title" | "text" | "yes" | "no", string>>;

interface QuestionProps {
  readonly question: Question;
  /** Where yes is posted. */
  readonly action: string;
  /** This page's own address, if that is another. */
  readonly url?: string;
  readonly fields?: Query;
  /** Where no leads. */
  readonly back: string;
  /** Who would be acting. On a shared browser it is by default its person. */
  readonly actor?: string | null | undefined;
  /** Goes below the answers. */
  readonly after?: Child;
  readonly children?: Child;
}

/** Asks before something that can't be undone. A page of its own works the same in every browser. */
export const QuestionPage: FC<QuestionProps> = ({
  question,
  action,
  url = action,
  fields = {},
  back,
  actor,
  after,
  children,
}) => (
  <Layout title={question.title} url={url} volatile>
    <div class="narrow question stack">
      <h1>{question.title}</h1>
      {children}
      <Actor name={actor} />
      <p>{question.text}</p>
      <div class="row guarded">
        <ButtonForm action={action} fields={fields} primary>
          {question.yes}
        </ButtonForm>
        <ButtonLink href={useViewer().href(back)} label={question.no} />
      </div>
      {after}
    </div>
  </Layout>
);

const Actor: FC<{ readonly name: QuestionProps["actor"] }> = ({ name }) => {
  const { t, viewer } = useViewer();
  const actor = name === undefined ? viewer.shared && (viewer.settings.name ?? t.site.nameless) : name;
  return actor ? (
    <p id="actor">
      <b>{t.site.actingAs(actor)}</b>
    </p>
  ) : null;
};
