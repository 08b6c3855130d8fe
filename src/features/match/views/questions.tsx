import type { FC } from "hono/jsx";
import { DAY } from "../../../base/duration.ts";
import { opposite } from "../../../checkers/rules/position.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchPath, personalPath, playPath } from "../../../ui/addresses.ts";
import { Thumbnail } from "../../../ui/board/thumbnail.tsx";
import { TextPage } from "../../../ui/page.tsx";
import { QuestionPage } from "../../../ui/question.tsx";
import { withQuery } from "../../../ui/viewer.ts";
import type { Claim } from "../../person/client/switching.ts";
import { ClaimPage } from "../../person/widgets/questions.tsx";
import { latestReturn } from "../domain/holidays.ts";
import { LIMITS } from "../domain/limits.ts";
import { hasOffer, isInvited, statusOf, turnOf } from "../domain/state.ts";
import type { Summary } from "../domain/summary.ts";
import type { MatchView, OwnSeat } from "../domain/view.ts";
import type { MatchProps, QUESTIONS } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { versus } from "../widgets/describe.ts";
import { HolidayForms, youAreAway } from "../widgets/holiday.tsx";
import { bottomOf, linkIn } from "./links.ts";
import { MatchPage } from "./page.tsx";

// The pages that ask before something is done to a match or a seat.

export const MatchQuestion: FC<MatchProps & { readonly name: (typeof QUESTIONS)[number] }> = (props) => {
  const { t } = useViewer();
  const { match, options, name } = props;
  const { you, version } = match;
  if (!you || (name === "void" && you.key === null))
    return <MatchPage {...props} options={{ ...options, fault: { reason: "not_your_seat" } }} />;
  if (isSettled(match, you, name)) return <MatchPage {...props} />;

  const base = playPath(match.id, options.key);
  const words = t.match.confirmations;
  const side = t.board.sides[you.side];
  const own = match.names[you.seat];
  const oneDevice = match.terms.opponent === "self";
  const offered = hasOffer(match, "draw", opposite(you.side));
  const asked = {
    draw: {
      question: offered || oneDevice ? words.agreement : words.draw,
      action: `/offers/draw${offered ? "/accept" : ""}`,
      fields: { version },
    },
    resign: {
      question: oneDevice ? { ...words.resign, title: t.match.resignQuestion(turnOf(match)) } : words.resign,
      action: "/resign",
      fields: { side: you.side },
    },
    cancel: { question: words.cancel, action: "/cancel", fields: {} },
    block: { question: words.block, action: "/block", fields: {} },
    erase: {
      question: {
        ...words.erase,
        text:
          (you.guest && t.match.returning.erase) ||
          (match.terms.tournament ? t.match.inTournament.erase : words.erase.text),
      },
      action: "/erase",
      fields: {},
    },
    // With no cookie, the new key is the only way back to the seat, so the form holds it beforehand.
    void: {
      question: you.guests.length > 0 ? { ...words.void, ...t.match.returning.shutOut } : words.void,
      action: "/void",
      fields: { old: you.key, fresh: options.key !== null && randomToken() },
    },
  }[name];
  return (
    <QuestionPage
      question={asked.question}
      url={`${base}/${name}`}
      actor={oneDevice || name === "block" ? undefined : own ? `${own} (${side})` : side}
      action={base + asked.action}
      fields={{ flip: options.flip, seen: match.eventCount, ...asked.fields }}
      back={withQuery(base, { flip: options.flip })}
    >
      <Thumbnail position={match.game.position} bottom={bottomOf(props)} />
    </QuestionPage>
  );
};

/** The question has been answered or overtaken, as it has for someone who goes Back to it. */
function isSettled(match: MatchView, { seat, side }: OwnSeat, name: (typeof QUESTIONS)[number]): boolean {
  const status = statusOf(match);
  return {
    draw: status !== "playing" || hasOffer(match, "draw", side),
    resign: status !== "playing",
    cancel: status !== "waiting",
    block: !isInvited(match, seat),
    void: false,
    erase: false,
  }[name];
}

interface SeatPageProps {
  readonly summary: Summary;
  readonly name: string | null;
  readonly claim: Claim;
  readonly seatKey: string;
}

/** What a seat's link opens. */
export const SeatPage: FC<SeatPageProps> = ({ summary, seatKey, ...link }) => {
  const { t } = useViewer();
  const { open } = t.match.seat;
  const seat = summary.opponent === "self" ? summary.host : (summary.you ?? summary.host);
  const question = { ...open, text: open.text(versus(t.lang, summary), seat) };
  return (
    <ClaimPage
      {...link}
      question={question}
      action={personalPath(summary.id, seatKey)}
      back={matchPath(summary.id)}
    >
      <Thumbnail position={summary.position} bottom={seat} />
    </ClaimPage>
  );
};

export const HolidayPage: FC<MatchProps> = (props) => {
  const { t } = useViewer();
  const { match, summary, options } = props;
  const { you, now } = match;
  if (!you || match.result)
    return (
      <MatchPage
        {...props}
        options={{ ...options, fault: { reason: you ? "match_over" : "not_your_seat" } }}
      />
    );
  const action = `${playPath(match.id, options.key)}/holiday`;
  const away = summary.away[you.side];
  const latest = latestReturn(match, you.side, now);
  return (
    <TextPage title={t.holiday.title} url={action} fault={options.fault}>
      {away && <p class="note">{youAreAway(t.lang, away)}</p>}
      <p>
        {t.holiday.explanation}{" "}
        {t.holiday.left(Math.floor((latest - Math.max(now, away?.until ?? 0)) / DAY), LIMITS.holidayDays)}
      </p>
      <HolidayForms
        action={action}
        now={now}
        latest={latest}
        endable={away !== null}
        draft={options.draft?.until}
      />
      <a href={linkIn(props)}>{t.site.backToMatch}</a>
    </TextPage>
  );
};
