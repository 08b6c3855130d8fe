import type { FC } from "hono/jsx";
import { makeFen } from "../../../checkers/rules/fen.ts";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import type { Position } from "../../../checkers/rules/position.ts";
import { START } from "../../../checkers/rules/position.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { ASSETS } from "../../../ui/assets.ts";
import { StillBoard } from "../../../ui/board/board.tsx";
import { Form, Notice, Panel } from "../../../ui/controls.tsx";
import { Choice, LevelChoice, NameField, TermsFields } from "../../../ui/fields.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { useViewer, withQuery } from "../../../ui/viewer.ts";
import { SendMyGames } from "../../alerts/views/page.tsx";
import { StudyList } from "../../study/widgets/list.tsx";
import { GameList, type Listing } from "./games.tsx";

interface HomeProps {
  /** Null for someone with no games. */
  readonly listing: Listing | null;
  readonly note?: "caughtUp" | "linked" | "recovered" | "erased" | "erasing" | undefined;
  readonly fault?: Fault;
  /** What was chosen in a form that was refused. */
  readonly draft?: Readonly<Record<string, string>>;
}

const SAMPLE = playLine(gameFrom(START), ["11-15", "23-19", "8-11", "22-17", "4-8", "17-13", "15-18"]);

export const HomePage: FC<HomeProps> = ({ listing, note, fault, draft = {} }) => {
  const { t, href } = useViewer();
  const { home } = t;
  const waiting = listing?.open.filter((summary) => summary.waitsOnYou).length ?? 0;
  return (
    <Layout
      volatile
      title={waiting > 0 ? home.waitingTitle(waiting) : home.title}
      icon={ASSETS[waiting > 0 ? "icon-turn.svg" : "icon.svg"]}
      url={withQuery("/", { page: listing && listing.page > 1 && listing.page })}
      indexed
      description={home.pitch}
    >
      <div class={listing ? "home returning" : "home"}>
        <div class="pitch stack">
          <h1 class={listing ? "unseen" : undefined}>{listing ? t.site.myGames : home.title}</h1>
          {!listing && <p>{home.pitch}</p>}
          {note && (
            <p class="note" role="status">
              {home.notes[note]}
            </p>
          )}
          <Notice fault={fault} />
        </div>
        <div class="start">
          <FriendForm draft={draft} />
          <ComputerForm />
          {!listing && (
            <p class="aside">
              {home.newHere} <a href={href("/rules")}>{home.learn}</a>
            </p>
          )}
          <SendMyGames lead={t.alerts.games.lost} />
        </div>
        {listing && <GameList listing={listing} />}
        {listing?.studies[0] && <StudyList studies={listing.studies} />}
        {!listing && SAMPLE.ok && (
          <div class="sample board">
            <StillBoard id="sample" game={SAMPLE.value} bottom="red" />
          </div>
        )}
      </div>
    </Layout>
  );
};

interface StartProps {
  /** The position to play, if not the usual one. */
  readonly from?: Position | undefined;
}

export const FriendForm: FC<StartProps & Pick<HomeProps, "draft">> = ({ from, draft = {} }) => {
  const { home } = useViewer().t;
  return (
    <Form action="/m" class="start-form" fields={{ fen: from && makeFen(from), nonce: randomToken() }}>
      <button type="submit" class="primary large">
        {home.playFriend}
      </button>
      <Panel id="friend-options" label={home.options} open={draft.name !== undefined}>
        <NameField draft={draft.name} />
        <SideChoice value={draft.side} from={from} />
        <TermsFields draft={draft} fromStart={!from} />
        <label>
          <input type="checkbox" name="opponent" value="self" checked={draft.opponent === "self"} />{" "}
          {home.bothSides}
        </label>{" "}
        <button type="submit" class="primary">
          {home.start}
        </button>
      </Panel>
    </Form>
  );
};

export const ComputerForm: FC<StartProps> = ({ from }) => {
  const {
    t: { home },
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
        {home.playComputer}
      </button>
      <Panel id="computer-options" label={home.computerOptions(level)}>
        <LevelChoice id="level" value={level} />
        <SideChoice from={from} />
        <button type="submit" class="primary">
          {home.start}
        </button>
      </Panel>
    </Form>
  );
};

const SideChoice: FC<StartProps & { readonly value?: string | undefined }> = ({ from, value }) => {
  const { home } = useViewer().t;
  const first = from?.turn ?? "red";
  return (
    <Choice
      name="side"
      legend={home.side(first)}
      value={value ?? first}
      options={Object.entries(home.sides)}
    />
  );
};
