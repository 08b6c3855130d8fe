import type { FC } from "hono/jsx";
import { opposite } from "../../rules/position.ts";
import { randomToken } from "../../tokens.ts";
import { matchPath } from "../addresses.ts";
import { Fold, Form } from "../controls.tsx";
import { NAME_INPUT } from "../fields.tsx";
import { CopyField, CopySlot, ShareSlot } from "../share.tsx";
import { useViewer } from "../viewer.tsx";
import type { Scene } from "./routes.ts";

export const Invitation: FC<{ readonly scene: Scene }> = ({ scene }) => {
  const { t, viewer } = useViewer();
  const url = viewer.origin + matchPath(scene.match.id);
  return <CopyField id="invitation" label={t.match.invite} value={url} share={t.match.inviteText} />;
};

/** The public link again, with the last move in words, for whichever chat the two use. */
export const Tell: FC<{ readonly scene: Scene }> = ({ scene: { match } }) => {
  const { t, viewer } = useViewer();
  const url = viewer.origin + matchPath(match.id);
  const text = t.match.tellText(match.game.last?.move ?? null);
  return (
    <Fold id="tell" title={t.match.tell}>
      <p class="quote">
        {text} {url}
      </p>
      <div class="row">
        <ShareSlot url={url} text={text} />
        <CopySlot text={`${text} ${url}`} />
      </div>
    </Fold>
  );
};

export const JoinForm: FC<{ readonly scene: Scene }> = ({ scene: { match, look } }) => {
  const { t, viewer } = useViewer();
  return (
    <Form id="join" class="joined" action={`${matchPath(match.id)}/join`} fields={{ key: randomToken() }}>
      <label class="unseen" for="name">
        {t.site.yourName}
      </label>{" "}
      <input
        id="name"
        type="text"
        value={look.draft?.name ?? viewer.settings.name ?? undefined}
        placeholder={t.site.name}
        {...NAME_INPUT}
      />{" "}
      <button type="submit" class="primary">
        {t.match.join(opposite(match.terms.host))}
      </button>
    </Form>
  );
};
