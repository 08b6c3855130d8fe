import type { Child, FC } from "hono/jsx";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import { START } from "../../../checkers/rules/position.ts";
import { SECTIONS } from "../../../ui/addresses.ts";
import { ASSETS } from "../../../ui/assets.ts";
import { StillBoard } from "../../../ui/board/board.tsx";
import { Note } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { LinkRow, Rows } from "../../../ui/rows.tsx";
import { AddressOff, PushSlot, SendMyGames } from "../../alerts/widgets/controls.tsx";
import { ComputerForm, FriendForm } from "../../match/widgets/start.tsx";
import type { Profile } from "../domain/state.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../texts.ts";

/** What a kind of holding adds to the home page, before the ways to start a game, beside them, and after. */
export interface HomeSection {
  readonly before?: Child;
  readonly beside?: Child;
  readonly after?: Child;
  /** How many of them wait on the person. */
  readonly waiting?: number;
}

interface HomeProps {
  /** Null if the person's list couldn't be read. */
  readonly sections: readonly HomeSection[] | null;
  readonly note: keyof Texts["home"]["notes"] | undefined;
  readonly person: Profile | null;
}

export const HomePage: FC<HomeProps> = (props) => {
  const { home } = useViewer().t;
  const waiting = props.sections?.reduce((sum, section) => sum + (section.waiting ?? 0), 0) ?? 0;
  return (
    <Layout
      volatile
      title={waiting > 0 ? home.waitingTitle(waiting) : home.title}
      icon={ASSETS[waiting > 0 ? "icon-turn.svg" : "icon.svg"]}
      url="/"
      indexed
      description={home.pitch}
    >
      {props.sections?.length === 0 ? <FirstVisit {...props} /> : <MyGames {...props} />}
    </Layout>
  );
};

const Start: FC = () => (
  <div class="start">
    <FriendForm />
    <ComputerForm />
  </div>
);

const SAMPLE = playLine(gameFrom(START), ["11-15", "23-19", "8-11", "22-17", "4-8", "17-13", "15-18"]);

const FirstVisit: FC<HomeProps> = ({ note, person }) => {
  const { t, href } = useViewer();
  const { home, site } = t;
  return (
    <div class="welcome">
      <div class="pitch stack">
        <h1>{home.title}</h1>
        <p>{home.pitch}</p>
        <Note text={note && home.notes[note]} />
        <AddressOff person={person} />
        <Start />
      </div>
      {SAMPLE.ok && (
        <div class="sample board">
          <StillBoard id="sample" game={SAMPLE.value} bottom="red" />
        </div>
      )}
      <Rows id="also" title={home.more.title}>
        <LinkRow href={href(SECTIONS.learn)} title={site.sections.learn} text={home.more.learn} />
        <LinkRow href={href("/puzzles")} title={site.puzzles} text={home.more.puzzles} />
        <LinkRow
          href={href(SECTIONS.tournaments)}
          title={site.sections.tournaments}
          text={home.more.tournaments}
        />
        <LinkRow href={href(SECTIONS.study)} title={site.sections.study} text={home.more.study} />
      </Rows>
      <SendMyGames aside />
    </div>
  );
};

const MyGames: FC<HomeProps> = ({ sections, note, person }) => {
  const { home, site } = useViewer().t;
  return (
    <div class="home games">
      <h1 class="unseen">{site.myGames}</h1>
      <div class="before">
        <Note text={note && home.notes[note]} />
        <AddressOff person={person} />
        {sections?.map(({ before }) => before) ?? <p class="notice">{home.incomplete}</p>}
      </div>
      <div class="beside">
        <section class="rows">
          <h2>{home.newGame}</h2>
          <Start />
        </section>
        {sections?.map(({ beside }) => beside)}
      </div>
      <div class="after">
        {sections?.map(({ after }) => after)}
        <div class="row">
          <PushSlot player={person?.player} />
        </div>
        <SendMyGames aside />
      </div>
    </div>
  );
};
