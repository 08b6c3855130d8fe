import type { FC } from "hono/jsx";
import { outcomeOf } from "../../rules/outcome.ts";
import { matchPath, personalPath } from "../addresses.ts";
import { ButtonForm, Fold, Form } from "../controls.tsx";
import { NAME_INPUT, TextField } from "../fields.tsx";
import { CopyField, PushSlot } from "../share.tsx";
import { useViewer } from "../viewer.tsx";
import type { Scene } from "./routes.ts";
import { linkIn, targetIn } from "./routes.ts";

// Holding a seat: its link and name for the player, and the way back for someone who lost theirs.

interface Props {
  readonly scene: Scene;
}

/** The prompt goes by itself once each side has made two moves. */
const PROMPT_UNTIL_VERSION = 4;

function isPrompted({ match, seat }: Scene): boolean {
  const early = match.version < PROMPT_UNTIL_VERSION && !match.result;
  return early && match.terms.opponent === "friend" && seat !== null && !match.you?.linkSaved;
}

/** What a player is asked once, as a match begins: to save their link, give a name, and be notified. */
export const Welcome: FC<Props> = ({ scene }) => {
  const { t } = useViewer();
  if (!isPrompted(scene)) return null;
  return (
    <section id="save-link" class="card stack" aria-labelledby="save-link-title">
      <h2 id="save-link-title">{t.match.seat.saveTitle}</h2>
      <p>{t.match.seat.saveWhy}</p>
      <PersonalLink scene={scene} />
      <ButtonForm {...targetIn(scene, "/link-saved")}>{t.match.seat.saved}</ButtonForm>
      <NameForm scene={scene} />
      {scene.key === null && <PushSlot />}
    </section>
  );
};

const NameForm: FC<Props> = ({ scene }) => {
  const { t } = useViewer();
  const { match, seat, look } = scene;
  return (
    <Form {...targetIn(scene, "/name")} id="rename">
      <TextField
        id="own-name"
        label={t.match.seat.name}
        button={t.site.save}
        value={look.draft?.name ?? (seat && match.names[seat]) ?? undefined}
        {...NAME_INPUT}
      />
    </Form>
  );
};

const PersonalLink: FC<Props> = ({ scene: { match } }) => {
  const { t, viewer } = useViewer();
  const key = match.you?.key;
  return key ? (
    <CopyField
      id="personal-link"
      label={t.match.seat.link}
      value={viewer.origin + personalPath(match.id, key)}
    />
  ) : null;
};

export const SeatFold: FC<Props> = ({ scene }) => {
  const { t } = useViewer();
  return (
    <Fold
      id="seat"
      title={t.match.seat.title}
      open={scene.look.draft?.name !== undefined || scene.look.done === "voided"}
    >
      <p class="aside">{t.match.seat.explanation}</p>
      {!isPrompted(scene) && (
        <>
          <PersonalLink scene={scene} />
          <NameForm scene={scene} />
          {scene.key === null && <PushSlot />}
        </>
      )}
      <div class="row">
        <a class="button" href={linkIn(scene, "/void")}>
          {t.match.confirmations.void.link}
        </a>{" "}
        <a class="button" href={linkIn(scene, "/erase")}>
          {t.match.confirmations.erase.link}
        </a>
      </div>
    </Fold>
  );
};

export const LostSeat: FC<Props> = ({ scene: { match } }) => {
  const { t, href } = useViewer();
  return (
    <Fold id="lost-seat" title={t.match.lost.title}>
      <p>{t.match.lost.openLink}</p>
      {!outcomeOf(match.game, match.terms.draws) && (
        <a href={href(`${matchPath(match.id)}/copy`)} rel="nofollow">
          {t.match.lost.copy}
        </a>
      )}
    </Fold>
  );
};
