import type { FC } from "hono/jsx";
import { personalPath } from "../../../ui/addresses.ts";
import { ButtonForm, Fold, Form } from "../../../ui/controls.tsx";
import { NAME_INPUT, TextField } from "../../../ui/fields.tsx";
import { CopyField, mailto } from "../../../ui/share.tsx";
import { BoardSettings } from "../../person/widgets/board-settings.tsx";
import type { OwnSeat } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { linkIn, personalLinkOf, targetIn } from "./links.ts";

// Keeping a seat: its link, its name and its note.

export interface SeatProps extends MatchProps {
  readonly you: OwnSeat;
}

/** A browser with cookies is asked to save the person's link. One without has only the seat's. */
export const SaveLink: FC<SeatProps> = (props) => {
  const { t, href } = useViewer();
  const { seat } = t.match;
  const { key } = props.options;
  const done = key
    ? targetIn(props, "/link-saved")
    : { action: "/settings/link-saved", fields: { back: linkIn(props) } };
  return (
    <>
      <span>
        {key ? (
          <SendToMyself {...props} seatKey={key} />
        ) : (
          <a href={`${href("/settings")}#link`}>{seat.myLink}</a>
        )}{" "}
        {seat.save}
      </span>{" "}
      <ButtonForm id="link-saved" {...done}>
        {seat.saved}
      </ButtonForm>
    </>
  );
};

/** By the share sheet, or else by mail. A link through a chat's website would hand the key to that site. */
const SendToMyself: FC<MatchProps & { readonly seatKey: string }> = ({ match, seatKey }) => {
  const { t, viewer } = useViewer();
  const { send, sendSubject } = t.match.seat;
  const url = viewer.origin + personalPath(match.id, seatKey);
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

/** A note that was saved elsewhere meanwhile comes back with this one under it, so that neither is lost. */
export const NoteForm: FC<SeatProps> = (props) => {
  const { t } = useViewer();
  const { options, you } = props;
  const typed = options.draft?.note;
  const text =
    options.fault?.reason === "note_changed"
      ? [you.note, typed].filter(Boolean).join("\n")
      : (typed ?? you.note);
  return (
    <Form
      {...targetIn(props, "/note", { panel: "note", old: you.note })}
      id="write-note"
      class="field"
      hx-trigger="submit, change"
    >
      <label for="note-text">{t.match.note.label}</label>
      <textarea id="note-text" name="note" rows={3}>
        {text}
      </textarea>
      <div class="row">
        <button type="submit">{t.site.save}</button>{" "}
        <span id="noted" role="status">
          {options.done === "noted" && t.match.done.noted}
        </span>
      </div>
    </Form>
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
      {voided ? <p class="note">{done.voided}</p> : <BoardSettings back={linkIn(props)} />}
      {you.key === null ? (
        <p class="aside">{t.match.returning.guest}</p>
      ) : (
        <>
          <CopyField id="personal-link" label={t.site.personalLink} value={personalLinkOf(props, you.key)} />
          <p class="aside">{summary.tournament ? t.site.entrantLinkOpens : seat.explanation}</p>
          {summary.status !== "waiting" && !summary.tournament && (
            <NameForm {...props} label={seat.name} panel="more" />
          )}
          <a href={linkIn(props, "/void")}>{confirmations.void.link}</a>
        </>
      )}{" "}
      <a href={linkIn(props, "/erase")}>{confirmations.erase.link}</a>
    </Fold>
  );
};
