import type { FC } from "hono/jsx";
import { randomToken } from "../../../platform/tokens.ts";
import { playPath, tournamentPath } from "../../../ui/addresses.ts";
import { ButtonForm, ButtonLink, Form } from "../../../ui/controls.tsx";
import { NAME_INPUT, TextField } from "../../../ui/fields.tsx";
import { PushSlot } from "../../alerts/widgets/controls.tsx";
import { takesEntries } from "../domain/entries.ts";
import { FORMATS } from "../domain/formats.ts";
import { TOURNAMENT_LIMITS } from "../domain/state.ts";
import type { PageProps } from "../formats.ts";
import type { Texts } from "../texts.ts";
import { useViewer } from "../texts.ts";
import { entrantName, pathWithin } from "./links.ts";
import { ReturnQuestions } from "./questions.tsx";

/** What the reader can do or must know now: enter, start, wait, or go on to the next edition. */
export const NextStep: FC<PageProps> = (props) => {
  const { t, viewer, href } = useViewer();
  const { tournament, options } = props;
  const { id, status, you, organiserKey, standings, terms, season } = tournament;
  const words = t.tournament;
  const room = standings.length < FORMATS[terms.format].mostEntrants;
  const latest = season.at(-1) ?? id;
  return (
    <div id="steps" class="stack">
      {latest !== id && (
        <ButtonLink
          id="latest"
          href={href(tournamentPath(latest, options.key))}
          label={words.season.latest}
          primary
        />
      )}
      <ReturnQuestions {...props} />
      {takesEntries(tournament) && !you && room && (status === "open" || !organiserKey) && (
        // With the key, a double tap takes one place in a browser that turns out to refuse cookies.
        <Form id="enter" action={pathWithin(props, "/enter")} fields={{ key: randomToken() }}>
          <TextField
            id="name"
            label={organiserKey ? words.playToo : t.site.name}
            button={words.enter}
            value={options.draft?.name ?? viewer.settings.name ?? undefined}
            required
            {...NAME_INPUT}
          />
        </Form>
      )}
      {status === "playing" && !FORMATS[terms.format].walkIns && !you && !organiserKey && (
        <p id="late" class="aside">
          {words.late}
        </p>
      )}
      {you && <YourPlace {...props} entrant={you.entrant} />}
      {you && status === "open" && options.key === null && terms.format !== "arena" && <PushSlot once />}
      {organiserKey && <Organiser {...props} />}
      {season.length > 1 && (
        <a id="season" href={href(`${tournamentPath(id)}/season`)}>
          {words.season.title}
        </a>
      )}
    </div>
  );
};

const YourPlace: FC<PageProps & { readonly entrant: number }> = (props) => {
  const { t, href } = useViewer();
  const { tournament, options, boards, entrant } = props;
  const { status, terms, timeUp, organiserKey } = tournament;
  const { id, withdrawn, paused, present } = tournament.entrants[entrant] ?? {};
  const words = t.tournament;
  const inArena = terms.format === "arena" && status !== "over" && !timeUp && !withdrawn;
  const resting = inArena && (paused || !present);
  const [game] = boards.own;
  const news = resting ? words.youArePaused : placeOf(t, props, entrant);
  return (
    <>
      {/* The script takes whoever waits to their game. The organiser's page may be on a projector. */}
      {news && (
        <p id="your-place" class="note" data-awaiting={(inArena && !organiserKey && !game) || undefined}>
          {news}
        </p>
      )}
      {inArena && (resting || status === "playing") && (
        <div class="row guarded">
          {game && (
            <ButtonLink
              id="to-game"
              href={href(playPath(game.id, options.key))}
              label={words.toGame}
              data-onward
              primary
            />
          )}
          <ButtonForm
            id={resting ? "resume" : "pause"}
            action={pathWithin(props, `/entrants/${id}/pause`)}
            fields={{ paused: resting ? "0" : "1", own: true }}
            primary={Boolean(resting && !game)}
          >
            {resting ? words.resume : game ? words.pause : words.pauseNow}
          </ButtonForm>
        </div>
      )}
    </>
  );
};

function placeOf(t: Texts, { tournament, boards }: PageProps, entrant: number): string | null {
  const { status, entrants, standings, terms, round, rounds, timeUp, unplayed } = tournament;
  const words = t.tournament;
  if (status === "open") return words.youAreIn(entrantName(t, tournament, entrant));
  if (entrants[entrant]?.withdrawn) return words.youLeft;
  if (status === "over" || boards.own.length > 0) return null;
  if (terms.format === "swiss") {
    if (unplayed.some((bye) => bye.winner === entrant && bye.round === round)) return words.youHaveBye;
    return round === rounds ? words.youAreDone : words.youWaitForRound;
  }
  const met = standings.find((row) => row.entrant === entrant)?.scores.length;
  const done = terms.format === "arena" ? timeUp : met === (standings.length - 1) * terms.games;
  return done ? words.youAreDone : words.youWait;
}

const Organiser: FC<PageProps> = (props) => {
  const { t, href } = useViewer();
  const { id, status, entrants, timeUp, season } = props.tournament;
  const words = t.tournament;
  const continues = status === "over" && season.at(-1) === id;
  return (
    <>
      {continues && <p class="aside">{words.season.nextHint}</p>}
      <div id="organiser" class="row guarded">
        {status === "open" && (
          <ButtonForm
            id="start"
            action={pathWithin(props, "/start")}
            primary
            disabled={entrants.length < TOURNAMENT_LIMITS.fewestEntrants}
          >
            {words.start}
          </ButtonForm>
        )}{" "}
        {status === "playing" && timeUp && (
          <ButtonLink
            id="settle"
            href={href(pathWithin(props, "/results"))}
            label={words.results.verdicts}
            primary
          />
        )}{" "}
        {continues && (
          <ButtonForm id="continue" action={pathWithin(props, "/continue")} primary>
            {words.season.next}
          </ButtonForm>
        )}{" "}
        <ButtonLink
          id="manage"
          href={href(pathWithin(props, "/manage"))}
          label={status === "open" ? words.addNames : words.manage.title}
        />
      </div>
    </>
  );
};
