import type { Child, FC } from "hono/jsx";
import { LEVELS } from "../../../checkers/engine/levels.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { MOST_HEAD_START } from "../../../checkers/rules/head-start.ts";
import { legalMoves } from "../../../checkers/rules/moves.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { ButtonForm, Fold, Form, Panel } from "../../../ui/controls.tsx";
import { Choice, NameField, Select } from "../../../ui/fields.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import { entriesOf } from "../../../ui/viewer.ts";
import type { Listing } from "../domain/listing.ts";
import { useViewer } from "../texts.ts";
import { ClockField, RulesFields } from "./terms.tsx";

// The forms that start a match.

interface StartProps {
  /** The position to play, if not the usual one. */
  readonly from?: Position | undefined;
}

/** With `again` in its draft, it invites the opponent of that match. */
export const FriendForm: FC<StartProps & { readonly draft?: Fields; readonly open?: boolean }> = ({
  from,
  draft = {},
  open = false,
}) => {
  const words = useViewer().t.start;
  const { again } = draft;
  return (
    <Form action="/m" class="start-form" fields={{ fen: from && makeFen(from), again, nonce: randomToken() }}>
      <button type="submit" class="primary large">
        {again ? words.playAgain : words.playFriend}
      </button>
      <Options id="friend-options" label={again ? words.againOptions : words.options} open={open}>
        <NameField draft={draft.name} />
        <SideChoice value={draft.side} from={from} />
        <ClockField draft={draft} />
        {!from && <HeadStartChoice id="head-start" value={draft.headStart} />}
        <Fold id="more-options" title={words.moreOptions} open={open}>
          <RulesFields draft={draft} fromStart={!from} />
          {!again && (
            <label>
              <input type="checkbox" name="opponent" value="self" checked={draft.opponent === "self"} />{" "}
              {words.bothSides}
            </label>
          )}
        </Fold>
      </Options>
    </Form>
  );
};

/** The fields that invite the opponent of a finished match to another on its terms, with the colours swapped. */
export function againFields({ summary: { id, you }, terms }: Listing): Fields {
  const { daysPerMove, draws, opening, headStart } = terms;
  const men = headStart && (headStart.side === you ? headStart.men : -headStart.men);
  return Object.fromEntries(
    entriesOf({ again: id, side: you && opposite(you), daysPerMove, draws, opening, headStart: men }),
  );
}

/** One press, for a list of people. */
export const PlayAgain: FC<{ readonly last: Listing; readonly name: string }> = ({ last, name }) => (
  <ButtonForm action="/m" fields={{ ...againFields(last), nonce: randomToken() }}>
    {useViewer().t.start.playAgain}
    <span class="unseen">{`: ${name}`}</span>
  </ButtonForm>
);

/** A form that was refused shows its options in the page, under the reason. */
const Options: FC<{
  readonly id: string;
  readonly label: string;
  readonly open?: boolean;
  readonly children?: Child;
}> = ({ id, label, open, children }) => {
  const content = (
    <>
      {children}{" "}
      <button type="submit" class="primary">
        {useViewer().t.start.start}
      </button>
    </>
  );
  return open ? (
    <Fold id={id} title={label} open>
      {content}
    </Fold>
  ) : (
    <Panel id={id} label={label}>
      {content}
    </Panel>
  );
};

const HEAD_STARTS = [1, -1].flatMap((sign) =>
  Array.from({ length: MOST_HEAD_START }, (_, index) => sign * (index + 1)),
);

const HeadStartChoice: FC<{ readonly id: string; readonly value?: string | undefined }> = ({
  id,
  value = "",
}) => {
  const words = useViewer().t.start;
  const options = HEAD_STARTS.map((men) => [String(men), words.headStartOf(men > 0, Math.abs(men))] as const);
  return (
    <Select
      id={id}
      name="headStart"
      label={words.headStart}
      value={value}
      options={[["", words.noHeadStart], ...options]}
    />
  );
};

export const ComputerForm: FC<StartProps> = ({ from }) => {
  const {
    t: { start: words },
    viewer,
  } = useViewer();
  const level = from ? 5 : (viewer.settings.level ?? 2);
  return (
    // Under tournament rules a dead ending comes to a stop by itself.
    <Form
      action="/m"
      class="start-form"
      fields={{ opponent: "computer", draws: "tournament", fen: from && makeFen(from), nonce: randomToken() }}
    >
      <button type="submit" class="large">
        {words.playComputer}
      </button>
      <Options id="computer-options" label={words.computerOptions(words.levels[level])}>
        <Select
          id="level"
          name="level"
          label={words.level}
          value={String(level)}
          options={LEVELS.map((each) => [String(each), `${each} · ${words.levels[each]}`])}
        />
        <SideChoice from={from} />
        {!from && <HeadStartChoice id="computer-head-start" />}
      </Options>
    </Form>
  );
};

const SideChoice: FC<StartProps & { readonly value?: string | undefined }> = ({ from, value }) => {
  const words = useViewer().t.start;
  const first = from?.turn ?? "red";
  return (
    <Choice
      name="side"
      legend={words.side(first)}
      value={value ?? first}
      options={Object.entries(words.sides)}
    />
  );
};

/** Starts a match from a position, on the home page's terms. */
export const PlayFold: FC<{ readonly position: Position }> = ({ position }) => {
  const { t } = useViewer();
  return (
    <Fold id="play" title={t.start.playFromHere}>
      {legalMoves(position).length > 0 ? (
        <div class="start">
          <FriendForm from={position} />
          <ComputerForm from={position} />
        </div>
      ) : (
        <p>{t.board.idle.over}</p>
      )}
    </Fold>
  );
};
