import type { Child, FC } from "hono/jsx";
import { ButtonForm, ButtonLink } from "./controls.tsx";
import { Layout } from "./layout.tsx";
import { type Query, useViewer } from "./viewer.ts";

interface QuestionProps {
  readonly question: {
    readonly title: string;
    readonly text: string;
    readonly yes: string;
    readonly no: string;
  };
  /** Where yes is posted. */
  readonly action: string;
  /** This page's own address, if that is another. */
  readonly url?: string;
  readonly fields?: Query;
  /** Where no leads. */
  readonly back: string;
  readonly children?: Child;
}

/** Asks before something that can't be undone. A page of its own works the same in every browser. */
export const QuestionPage: FC<QuestionProps> = ({
  question,
  action,
  url = action,
  fields = {},
  back,
  children,
}) => (
  <Layout title={question.title} url={url}>
    <div class="narrow question stack">
      <h1>{question.title}</h1>
      {children}
      <p>{question.text}</p>
      <div class="row guarded">
        <ButtonForm action={action} fields={fields} primary>
          {question.yes}
        </ButtonForm>
        <ButtonLink href={useViewer().href(back)} label={question.no} />
      </div>
    </div>
  </Layout>
);
