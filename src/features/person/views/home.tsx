import type { Child, FC } from "hono/jsx";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import { START } from "../../../checkers/rules/position.ts";
import { ASSETS } from "../../../ui/assets.ts";
import { StillBoard } from "../../../ui/board/board.tsx";
import { Note } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { AddressOff, PushSlot, SendMyGames } from "../../alerts/widgets/controls.tsx";
import { ComputerForm, FriendForm } from "../../match/widgets/start.tsx";
import type { Profile } from "../domain/state.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../texts.ts";

interface HomeProps {
  /** Null if the person's list couldn't be read. */
  readonly sections: readonly HomeSection[] | null;
  readonly note: keyof Texts["home"]["notes"] | undefined;
  readonly page: number | undefined;
  readonly person: Profile | null;
}

const SAMPLE = playLine(gameFrom(START), ["11-15", "23-19", "8-11", "22-17", "4-8", "17-13", "15-18"]);

export const HomePage: FC<HomeProps> = ({ sections, note, page = 1, person }) => {
  const { t, href } = useViewer();
  const { home } = t;
  const waiting = sections?.reduce((sum, section) => sum + (section.waiting ?? 0), 0) ?? 0;
  const returning = sections?.length !== 0;
  return (
    <Layout
      volatile
      title={waiting > 0 ? home.waitingTitle(waiting) : home.title}
      icon={ASSETS[waiting > 0 ? "icon-turn.svg" : "icon.svg"]}
      url={withQuery("/", { page: page > 1 && page })}
      indexed
      description={home.pitch}
    >
      <div class={returning ? "home returning" : "home"}>
        <div class="pitch stack">
          <h1 class={returning ? "unseen" : undefined}>{returning ? t.site.myGames : home.title}</h1>
          {!returning && <p>{home.pitch}</p>}
          <Note text={note && home.notes[note]} />
          <AddressOff person={person} />
        </div>
        <div class="start">
          <FriendForm />
          <ComputerForm />
          {!returning && (
            <p class="aside">
              {home.newHere} <a href={href("/rules")}>{home.learn}</a>
            </p>
          )}
          <SendMyGames aside />
        </div>
        {returning && (
          <div class="games stack">
            {sections?.map(({ view }) => view) ?? <p class="notice">{home.incomplete}</p>}
            <div class="row">
              <PushSlot player={person?.player} />
            </div>
          </div>
        )}
        {!returning && SAMPLE.ok && (
          <div class="sample board">
            <StillBoard id="sample" game={SAMPLE.value} bottom="red" />
          </div>
        )}
      </div>
    </Layout>
  );
};

/** What a kind of holding adds to the home page. */
export interface HomeSection {
  readonly view: Child;
  /** How many of them wait on the person. */
  readonly waiting?: number;
}
