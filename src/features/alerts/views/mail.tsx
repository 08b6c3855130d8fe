import { raw } from "hono/html";
import { piecesOf, SIDES } from "../../../checkers/rules/position.ts";
import { columnOf, rowOf, SQUARES, type Square } from "../../../checkers/rules/square.ts";
import { personalPath, tournamentPath } from "../../../ui/addresses.ts";
import { toHtml } from "../../../ui/jsx.ts";
import type { Lang } from "../../../ui/texts.ts";
import { timeInWords, timeLeft } from "../../../ui/time.ts";
import { withQuery } from "../../../ui/viewer.ts";
import type { Summary } from "../../match/domain/summary.ts";
import { describeAlert, inWords, publicPathOf, versus } from "../../match/widgets/describe.ts";
import type { AnyAlert } from "../domain/alert.ts";
import { TEXTS, type Texts } from "../texts.ts";

/** What every mail to one address is written with. */
export interface MailContext {
  readonly lang: Lang;
  readonly origin: string;
  /** The link that unsubscribes. */
  readonly stopPath: string;
  /** The same at each try of one mail. */
  readonly id: string;
}

export interface Mail {
  readonly id: string;
  readonly lang: Lang;
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  readonly unsubscribe: string;
  /** To be attached as a picture, under `BOARD_CID`. A linked one would be blocked, and would go out of date. */
  readonly board?: Summary | undefined;
}

export const BOARD_CID = "board@damas";

interface Content {
  readonly subject: string;
  readonly text: string;
  readonly links: readonly { readonly action: string; readonly path: string }[];
  readonly board?: Summary;
}

export function alertMail(context: MailContext, alert: AnyAlert, now: number): Mail {
  const t = TEXTS[context.lang];
  if (!("summary" in alert)) {
    const { [alert.kind]: text, open: action } = t.alerts.ofTournament;
    const { id, name } = alert.tournament;
    return mailOf(context, {
      subject: `${name}: ${text}`,
      text,
      links: [{ action, path: tournamentPath(id) }],
    });
  }
  const { summary, key, kind } = alert;
  // A subject has no room for the pieces that must jump.
  const subject = describeAlert(t.lang, { ...alert, summary: { ...summary, jumpers: [] } }, now);
  // A reminder or a message may be the first that its reader hears of the move.
  const { tournament, deadline } = summary;
  const text = [
    kind !== "news" && subject,
    inWords(t.lang, summary),
    deadline !== null &&
      t.alerts.mail.deadline(timeInWords(t.lang, deadline), timeLeft(t.lang, deadline - now)),
    tournament && t.alerts.mail.tournament(tournament.name),
  ]
    .filter(Boolean)
    .join(" ");
  const path = key
    ? withQuery(personalPath(summary.rematchId ?? summary.id, key), { mailed: true })
    : publicPathOf(alert);
  return mailOf(context, {
    subject: tournament ? `${tournament.name}: ${subject}` : subject,
    text,
    links: [{ action: t.alerts.mail.open, path }],
    board: summary,
  });
}

/** An address that serves several people gets a link for each, with their name. */
export function linkMail(
  context: MailContext,
  kind: "confirm" | "games",
  named: readonly { path: string; name: string | null }[],
): Mail {
  const words = TEXTS[context.lang].alerts.mail;
  const { subject, text, action } = words[kind];
  if (named.length === 1)
    return mailOf(context, { subject, text, links: named.map(({ path }) => ({ action, path })) });
  const links = named.map(({ path, name }, index) => ({ action: words.games.of(name, index + 1), path }));
  return mailOf(context, { subject, text: words.games.several, links });
}

export function testMail(context: MailContext): Mail {
  const { mail, test } = TEXTS[context.lang].alerts;
  return mailOf(context, {
    subject: mail.test.subject,
    text: test.text,
    links: [{ action: mail.test.action, path: "/" }],
  });
}

function mailOf({ lang, origin, stopPath, id }: MailContext, { subject, text, links, board }: Content): Mail {
  const t = TEXTS[lang];
  const words = t.alerts.mail;
  const urlOf = (path: string): string => withQuery(origin + path, { lang });
  const unsubscribe = urlOf(stopPath);
  const heading = board ? versus(t.lang, board) : subject;
  // The link comes first, since a mail program would make a link of a name or a message that looks like one.
  const lines = [
    ...links.map(({ action, path }) => `${action}:\n${urlOf(path)}`),
    board ? `${heading}\n${text}` : text,
    board && `${diagramOf(t, board)}\n\n${words.legend}\n${words.private}`,
    `${words.stop}:\n${unsubscribe}`,
  ];
  // Mail programs keep only inline styles.
  const html = toHtml(
    <>
      {raw("<!doctype html>")}
      <html lang={lang}>
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>Damas</title>
        </head>
        <body>
          <div style="max-width:420px;margin:0 auto;padding:8px;font:16px/1.5 system-ui,sans-serif">
            <h1 style="font-size:20px;margin:0">{heading}</h1>
            <p>{text}</p>
            {links.map(({ action, path }) => (
              <p>
                <a
                  href={urlOf(path)}
                  style="display:inline-block;padding:10px 20px;border-radius:8px;background:#a8281e;color:#fff;font-weight:600;text-decoration:none"
                >
                  {action}
                </a>
              </p>
            ))}
            {board && <img src={`cid:${BOARD_CID}`} alt={words.board} width="404" style="max-width:100%" />}
            <p style="font-size:13px;color:#6b625a">
              {board && `${words.private} `}
              <a href={unsubscribe} style="color:inherit">
                {words.stop}
              </a>
            </p>
          </div>
        </body>
      </html>
    </>,
  );
  return { id, lang, subject, text: `${lines.filter(Boolean).join("\n\n")}\n`, html, unsubscribe, board };
}

/** The board in letters, with the reader's side at the bottom. */
function diagramOf(t: Texts, { position, you }: Summary): string {
  const rows = Array.from({ length: 8 }, () => Array<string>(8).fill(" "));
  const put = (square: Square, letter: string): void => {
    rows[7 - rowOf(square)]?.splice(columnOf(square), 1, letter);
  };
  for (const square of SQUARES) put(square, ".");
  for (const { square, side, king } of SIDES.flatMap((each) => piecesOf(position, each)))
    put(square, t.board.letter({ side, king }));
  const seen = you === "black" ? rows.map((row) => row.toReversed()).reverse() : rows;
  return seen.map((row) => `  ${row.join(" ")}`.trimEnd()).join("\n");
}
