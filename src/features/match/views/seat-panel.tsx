import type { FC } from "hono/jsx";
import { outcomeOf } from "../../../checkers/rules/outcome.ts";
import { matchPath, personalPath } from "../../../ui/addresses.ts";
import { ButtonForm, Fold, Form, Panel } from "../../../ui/controls.tsx";
import { NAME_INPUT, TextField } from "../../../ui/fields.tsx";
import { CopyField, mailto } from "../../../ui/share.tsx";
import { SendMyGames } from "../../alerts/widgets/controls.tsx";
import type { OwnSeat } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { linkIn, personalLinkOf, targetIn } from "./links.ts";

// Keeping a seat: its link and name for the player, and the way back for someone who lost theirs.

interface SeatProps extends MatchProps {
  readonly you: OwnSeat;
}

export const SaveLink: FC<SeatProps> = (props) => {
  const { seat } = useViewer().t.match;
  return (
    <>
      <span>
        {seat.save} <SendToMyself {...props} />
      </span>{" "}
      <ButtonForm id="link-saved" {...targetIn(props, "/link-saved")}>
        {seat.saved}
      </ButtonForm>
    </>
  );
};

/** By the share sheet, or else by mail. A link through a chat's website would hand the key to that site. */
const SendToMyself: FC<SeatProps> = ({ match, you }) => {
  const { t, viewer } = useViewer();
  const { send, sendSubject } = t.match.seat;
  const url = viewer.origin + personalPath(match.id, you.key);
  return (
    <a href={mailto(sendSubject, url)} data-share={url} data-text={sendSubject}>
      {send}
    </a>
  );
};

/** With a script it is saved as soon as its writer moves on, as they do to share the invitation. */
export const NameForm: FC<MatchProps & { readonly label: string; readonly panel: string }> = (props) => {
  const { match, options, label, panel } = props;
  const name = options.draft?.name ?? (match.you && match.names[match.you.seat]);
  return (
    <Form {...targetIn(props, "/name", { panel })} id="rename" hx-trigger="submit, change">
      <TextField
        id="own-name"
        label={label}
        button={useViewer().t.site.save}
        value={name ?? undefined}
        {...NAME_INPUT}
      />
    </Form>
  );
};

export const NoteFold: FC<SeatProps> = (props) => {
  const { t } = useViewer();
  const { options, you } = props;
  return (
    <Fold id="own-note" title={t.match.note.title} open={options.panel === "note"}>
      <Form
        {...targetIn(props, "/note", { panel: "note" })}
        id="write-note"
        class="field"
        hx-trigger="submit, change"
      >
        <label for="note-text">{t.match.note.label}</label>
        <textarea id="note-text" name="note" rows={3}>
          {options.draft?.note ?? you.note}
        </textarea>
        <button type="submit">{t.site.save}</button>
      </Form>
    </Fold>
  );
};

/** The note's start, which opens the rest. */
export const NoteReminder: FC<SeatProps> = (props) => (
  <a class="own-note" href={linkIn(props, "", { panel: "note" })} data-opens="more own-note">
    {useViewer().t.match.note.yours} <bdi>{props.you.note}</bdi>
  </a>
);

export const SeatFold: FC<SeatProps> = (props) => {
  const { t } = useViewer();
  const { summary, options, you } = props;
  const { seat, confirmations, done } = t.match;
  const voided = options.done === "voided";
  return (
    <Fold id="seat" title={seat.title} open={voided || options.panel === "more"}>
      {voided && <p class="note">{done.voided}</p>}
      <CopyField id="personal-link" label={t.site.personalLink} value={personalLinkOf(props, you.key)} />
      <p class="aside">{summary.tournament ? t.site.entrantLinkOpens : seat.explanation}</p>
      {summary.status !== "waiting" && !summary.tournament && (
        <NameForm {...props} label={seat.name} panel="more" />
      )}
      <a href={linkIn(props, "/void")}>{confirmations.void.link}</a>{" "}
      <a href={linkIn(props, "/erase")}>{confirmations.erase.link}</a>
    </Fold>
  );
};

export const LostSeat: FC<MatchProps> = ({ match }) => {
  const { t, href } = useViewer();
  const { lost } = t.match;
  return (
    <Panel id="lost-seat" label={lost.title}>
      <p>{lost.openLink}</p>
      <SendMyGames />
      {match.terms.tournament && <p>{t.match.inTournament.lostLink}</p>}
      {!match.terms.tournament && !outcomeOf(match.game, match.terms.draws) && (
        <a href={href(`${matchPath(match.id)}/copy`)} rel="nofollow">
          {lost.copy}
        </a>
      )}
    </Panel>
  );
};
