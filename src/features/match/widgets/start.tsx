import type { FC } from "hono/jsx";
import { LEVELS, type Level } from "../../../checkers/engine/levels.ts";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { legalMoves } from "../../../checkers/rules/moves.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { Fold, Form, Panel } from "../../../ui/controls.tsx";
import { Choice, NameField } from "../../../ui/fields.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";
import { TermsFields } from "./terms.tsx";

// The forms that start a match.

interface StartProps {
  /** The position to play, if not the usual one. */
  readonly from?: Position | undefined;
}

export const FriendForm: FC<StartProps & { readonly draft?: Fields }> = ({ from, draft = {} }) => {
  const words = useViewer().t.start;
  return (
    <Form action="/m" class="start-form" fields={{ fen: from && makeFen(from), nonce: randomToken() }}>
      <button type="submit" class="primary large">
        {words.playFriend}
      </button>
      <Panel id="friend-options" label={words.options} open={draft.name !== undefined}>
        <NameField draft={draft.name} />
        <SideChoice value={draft.side} from={from} />
        <TermsFields draft={draft} fromStart={!from} />
        <label>
          <input type="checkbox" name="opponent" value="self" checked={draft.opponent === "self"} />{" "}
          {words.bothSides}
        </label>{" "}
        <button type="submit" class="primary">
          {words.start}
        </button>
      </Panel>
    </Form>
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
      <Panel id="computer-options" label={words.computerOptions(level)}>
        <LevelChoice id="level" value={level} />
        <SideChoice from={from} />
        <button type="submit" class="primary">
          {words.start}
        </button>
      </Panel>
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

const LevelChoice: FC<{ readonly id: string; readonly value: Level }> = ({ id, value }) => {
  const words = useViewer().t.start;
  return (
    <div class="field">
      <label for={id}>{words.level}</label>{" "}
      <select id={id} name="level">
        {LEVELS.map((level) => (
          <option value={level} selected={level === value}>
            {`${level} · ${words.levels[level]}`}
          </option>
        ))}
      </select>
    </div>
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
