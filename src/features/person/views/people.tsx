import type { FC } from "hono/jsx";
import { randomToken } from "../../../platform/tokens.ts";
import { ButtonForm } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import type { Profile } from "../domain/state.ts";
import { useViewer } from "../texts.ts";

/** Who a shared browser can be. The first is who it is now. */
export const PeoplePage: FC<{ readonly people: readonly Profile[] }> = ({ people }) => {
  const { t, href } = useViewer();
  const words = t.people;
  return (
    <TextPage title={words.title} url="/people" volatile>
      <p>{words.text}</p>
      {people.map(({ player, settings }, index) => (
        <div class="card line">
          <p>
            <bdi>{settings?.name ?? t.site.nameless}</bdi>
          </p>
          {index === 0 ? (
            <span class="aside">{words.present}</span>
          ) : (
            <ButtonForm action={`/people/${tagOf(player)}`} primary>
              {words.switch}
            </ButtonForm>
          )}{" "}
          <a href={href(`/people/${tagOf(player)}/forget`)}>{words.forget.link}</a>
        </div>
      ))}
      <ButtonForm action="/people/new" fields={{ nonce: randomToken() }}>
        {words.add}
      </ButtonForm>
    </TextPage>
  );
};

/** Enough of a player to name them among a browser's people, and too little to be their feed's address. */
export function tagOf(player: string): string {
  return player.slice(0, 8);
}
