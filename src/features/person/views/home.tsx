import type { FC } from "hono/jsx";
import { gameFrom, playLine } from "../../../checkers/rules/game.ts";
import { START } from "../../../checkers/rules/position.ts";
import { ASSETS } from "../../../ui/assets.ts";
import { StillBoard } from "../../../ui/board/board.tsx";
import { Note } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import { SendMyGames } from "../../alerts/widgets/controls.tsx";
import { ComputerForm, FriendForm } from "../../match/widgets/start.tsx";
import { StudyList } from "../../study/widgets/list.tsx";
import { useViewer } from "../texts.ts";
import { GameList, type Listing } from "./games.tsx";

interface HomeProps {
  /** Null for someone with no games. */
  readonly listing: Listing | null;
  readonly note?: "caughtUp" | "linked" | "recovered" | "erased" | "erasing" | undefined;
}

const SAMPLE = playLine(gameFrom(START), ["11-15", "23-19", "8-11", "22-17", "4-8", "17-13", "15-18"]);

export const HomePage: FC<HomeProps> = ({ listing, note }) => {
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
          <Note text={note && home.notes[note]} />
        </div>
        <div class="start">
          <FriendForm />
          <ComputerForm />
          {!listing && (
            <p class="aside">
              {home.newHere} <a href={href("/rules")}>{home.learn}</a>
            </p>
          )}
          <SendMyGames aside />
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
