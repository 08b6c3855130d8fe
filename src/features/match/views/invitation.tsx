import type { FC } from "hono/jsx";
import { opposite } from "../../../checkers/rules/position.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchPath, playPath } from "../../../ui/addresses.ts";
import { ButtonForm, Fold, Form, Panel } from "../../../ui/controls.tsx";
import { NAME_INPUT } from "../../../ui/fields.tsx";
import { ICONS } from "../../../ui/icons.ts";
import { CopyField, QrCode, ShareLinks } from "../../../ui/share.tsx";
import { turnOf } from "../domain/state.ts";
import { isAskedToJoin, isSetUp } from "../domain/view.ts";
import type { MatchProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { whoIs } from "../widgets/describe.ts";
import { linkIn, targetIn } from "./links.ts";
import { NameForm } from "./seat-panel.tsx";

// Getting the other person to the board: inviting them, telling them, and what they see before they join.

/** What a guest agrees to by joining. It is shown to everyone else under "About this match". */
export const TermsList: FC<MatchProps> = ({ match, summary }) => {
  const { t, href } = useViewer();
  const words = t.match.terms;
  const { host, daysPerMove, draws, opening, headStart } = match.terms;
  const asked = isAskedToJoin(match) && (match.you !== null || !match.invitation);
  const side = opposite(host);
  return (
    <ul class="terms">
      {asked && <li class={`disc ${side}`}>{words.side(side, turnOf(match) === side)}</li>}
      {(headStart || isSetUp(match)) && (
        <li id="unusual">
          {ICONS.flag}
          <b>
            {headStart
              ? words.headStart(
                  asked && headStart.side === side ? { kind: "you" } : whoIs(summary, headStart.side),
                  headStart.men,
                )
              : words.setUp}
          </b>
        </li>
      )}
      <li>
        {ICONS.clock}
        {words.clock(daysPerMove)}
      </li>
      <li>
        {ICONS.draw}
        {words.draws[draws]}
      </li>
      {opening !== "standard" && (
        <li>
          {ICONS.dice}
          {opening === "eleven-man" ? words.elevenMan : t.game.drawnOpening}
        </li>
      )}
      <li>
        {ICONS.list}
        <span>
          {words.rules} <a href={href("/rules")}>{words.learn}</a>
        </span>
      </li>
    </ul>
  );
};

/** With the key, a double tap takes one seat in a browser that turns out to refuse cookies. */
export const JoinForm: FC<MatchProps> = ({ match, options }) => {
  const { t, viewer } = useViewer();
  return (
    <Form
      id="join"
      class="joined"
      action={`${playPath(match.id, options.key)}/join`}
      fields={{ key: !match.you && randomToken() }}
    >
      <label class="unseen" for="name">
        {t.site.yourName}
      </label>{" "}
      <input
        id="name"
        type="text"
        value={
          options.draft?.name ?? (match.you ? match.names[match.you.seat] : viewer.settings.name) ?? undefined
        }
        placeholder={t.site.name}
        {...NAME_INPUT}
      />{" "}
      <button type="submit" class="primary">
        {t.match.join}
      </button>
    </Form>
  );
};

/** For the note line of an invitation that is for one person. */
export const Refusals: FC<MatchProps> = (props) => {
  const { match: words } = useViewer().t;
  if (!props.match.you) return <span>{words.again.forAnother}</span>;
  return (
    <>
      <ButtonForm id="decline" {...targetIn(props, "/cancel")}>
        {words.decline}
      </ButtonForm>{" "}
      {props.options.key === null && (
        <span>
          <a href={linkIn(props, "/block")}>{words.confirmations.block.link}</a>
        </span>
      )}
    </>
  );
};

export const Invite: FC<MatchProps> = (props) => {
  const { t, viewer } = useViewer();
  const url = viewer.origin + matchPath(props.match.id);
  return (
    <Panel
      id="invite"
      label={
        <>
          {ICONS.send} {t.match.invite}
        </>
      }
      summary={{ class: "button primary" }}
      open={props.options.panel === "share"}
    >
      <NameForm {...props} label={t.match.inviteName} panel="share" />
      <CopyField id="invitation" label={t.match.inviteLink} value={url} />
      <ShareLinks url={url} text={t.match.inviteText} />
      <Fold id="qr" title={t.match.showQr}>
        <QrCode url={url} />
      </Fold>
    </Panel>
  );
};

/** The public link again, for whichever chat the two use. Where the system has a share sheet, that opens instead. */
export const Tell: FC<MatchProps> = ({ match }) => {
  const { t, viewer } = useViewer();
  const url = viewer.origin + matchPath(match.id);
  const text = match.joined ? t.match.tellText : t.match.inviteText;
  const label = (
    <>
      {ICONS.send} <span>{t.match.tell(match.you && match.names[opposite(match.you.side)])}</span>
    </>
  );
  return (
    <Panel
      id="tell"
      label={label}
      summary={{ class: "button primary", "data-share": url, "data-text": text }}
    >
      <ShareLinks url={url} text={text} copy />
    </Panel>
  );
};
