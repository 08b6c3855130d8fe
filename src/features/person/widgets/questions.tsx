import type { Child, FC } from "hono/jsx";
import { randomToken } from "../../../platform/tokens.ts";
import { ButtonForm, Fold } from "../../../ui/controls.tsx";
import type { Question } from "../../../ui/question.tsx";
import { QuestionPage } from "../../../ui/question.tsx";
import type { Claim } from "../client/switching.ts";
import { useViewer } from "../texts.ts";

// The pages that ask before a browser becomes someone, or takes a link that may be someone else's.

interface BecomeProps {
  readonly action: string;
  /** Whose link it is. */
  readonly name: string | null;
  /** Who the browser is now. Null if it has nothing to lose. */
  readonly present: { readonly name: string | null } | null;
}

export const BecomePage: FC<BecomeProps> = ({ action, name, present }) => {
  const { become } = useViewer().t.people;
  const question = {
    ...become,
    title: become.title(name),
    text: present ? become.switches(present.name) : become.text,
  };
  return (
    <QuestionPage
      question={present ? { ...question, yes: become.switch(name) } : question}
      action={action}
      back="/"
      actor={null}
      after={
        present && (
          <MergeFold
            action={action}
            words={{ ...become.merge, text: become.merge.text(present.name, name) }}
          />
        )
      }
    />
  );
};

interface ClaimProps {
  readonly claim: Claim;
  readonly name: string | null;
  /** What is asked of a browser that is no one else. */
  readonly question: Question;
  readonly action: string;
  readonly back: string;
  readonly children?: Child;
}

/** What a seat's or an entrant's link opens. A GET never takes it, since chat apps fetch links to preview them. */
export const ClaimPage: FC<ClaimProps> = ({ claim, name, question, children, ...target }) => {
  const { become, claim: words } = useViewer().t.people;
  const switching = {
    ...question,
    text: `${question.text} ${become.switches(claim.name)}`,
    yes: become.switch(name),
  };
  return (
    <QuestionPage
      {...target}
      question={claim.switches ? switching : question}
      fields={{ nonce: randomToken() }}
      actor={null}
      after={
        claim.switches &&
        claim.mayMerge && (
          <MergeFold action={target.action} words={{ ...words, text: words.text(claim.name) }} />
        )
      }
    >
      {children}
    </QuestionPage>
  );
};

const MergeFold: FC<{
  readonly action: string;
  readonly words: Record<"title" | "text" | "yes", string>;
}> = ({ action, words }) => (
  <Fold id="merge" title={words.title}>
    <p>{words.text}</p>
    <ButtonForm action={action} fields={{ merge: true }}>
      {words.yes}
    </ButtonForm>
  </Fold>
);
