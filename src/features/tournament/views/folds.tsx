import type { FC } from "hono/jsx";
import { tournamentPath } from "../../../ui/addresses.ts";
import { Fold } from "../../../ui/controls.tsx";
import { EmbedField } from "../../../ui/embed.tsx";
import { CopyField, QrCode, ShareLinks } from "../../../ui/share.tsx";
import { describeTerms } from "../../match/widgets/terms.tsx";
import { takesEntries } from "../domain/entries.ts";
import type { TournamentProps } from "../formats.ts";
import { useViewer } from "../texts.ts";
import { pathWithin, personalUrl, scoreIn, versusIn } from "./links.ts";

export const TermsText: FC<TournamentProps> = ({ tournament: { terms, rounds, standings, status } }) => {
  const { t } = useViewer();
  const words = t.tournament;
  const size = (terms.games * standings.length * (standings.length - 1)) / 2;
  const format = {
    "round-robin": [
      words.roundRobin(terms.games, terms.atOnce),
      status === "open" && size > 0 && words.size(size),
    ],
    swiss: [words.swiss(rounds ?? 0, terms.games)],
    arena: [words.arena(terms.minutes ?? 0)],
  }[terms.format];
  const sentences = [
    ...format,
    terms.format !== "arena" && describeTerms(t.lang, terms),
    terms.opening !== "standard" && words.drawnOpenings,
    !terms.chat && words.noChat,
  ];
  return <p>{sentences.filter(Boolean).join(" ")}</p>;
};

/** What is seldom needed. The private links are folded away, since the page may be on a projector. */
export const Folds: FC<TournamentProps> = (props) => {
  const { t, viewer, href } = useViewer();
  const { tournament } = props;
  const { id, status, you, organiserKey, entrants, terms, round, games } = tournament;
  const words = t.tournament;
  const path = tournamentPath(id);
  return (
    <div id="folds" class="folds">
      {status === "playing" && round !== null && (
        <Fold id="pairings" title={words.pairings(round)}>
          <ol>
            {games
              .filter((game) => game.round === round)
              .map((game) => (
                <li>
                  <a href={href(pathWithin(props, `/games/${game.index}`))}>
                    {versusIn(t, tournament, game)}
                  </a>{" "}
                  <span class="aside">{scoreIn(t, game)}</span>
                </li>
              ))}
          </ol>
        </Fold>
      )}
      {you?.key && (
        <Fold id="own-link" title={words.saveLink}>
          <CopyField id="personal-link" label={t.site.personalLink} value={personalUrl(props, you.key)} />
          <p class="aside">{t.site.entrantLinkOpens}</p>
        </Fold>
      )}
      {organiserKey && (
        <Fold id="organiser-fold" title={words.saveOrganiserLink}>
          <CopyField
            id="organiser-link"
            label={words.organiserLink}
            value={personalUrl(props, organiserKey)}
          />
          <p class="aside">{words.organiserLinkOpens}</p>
          <a href={href(pathWithin(props, "/void"))}>{words.questions.void.link}</a>
        </Fold>
      )}
      <Fold id="share" title={t.site.share}>
        <CopyField id="public-link" label={words.publicLink} value={viewer.origin + path} />
        <ShareLinks url={viewer.origin + path} text={words.previewTitle(terms.name)} />
        {status === "playing" && takesEntries(tournament) && <QrCode url={viewer.origin + path} />}
        <EmbedField address={`/embed${path}`} />
      </Fold>
      <Fold id="about" title={words.about}>
        {status !== "open" && <TermsText {...props} />}
        <ul>
          {[...words.formatRules[terms.format], ...words.rules].map((rule) => (
            <li>{rule}</li>
          ))}
        </ul>
      </Fold>
      {games.length > 0 && (
        <Fold id="downloads" title={words.downloads}>
          <a href={href(`${path}/games.pdn`)} download>
            {words.pdn}
          </a>{" "}
          <a href={href(`${path}/table.csv`)} download>
            {words.csv}
          </a>
        </Fold>
      )}
      {you && status !== "over" && !entrants[you.entrant]?.withdrawn && (
        <p class="leave">
          <a id="withdraw" href={href(pathWithin(props, `/entrants/${you.id}/withdraw`))}>
            {words.questions.withdraw.link}
          </a>
        </p>
      )}
    </div>
  );
};
