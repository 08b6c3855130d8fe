import type { Move } from "../../checkers/rules/moves.ts";
import { makeMove } from "../../checkers/rules/notation.ts";
import { anyOf, BANDOS } from "../board/es.ts";
import { capitalized, listOf, type Who } from "../phrases.ts";
import type * as en from "./en.ts";

const NOUNS = { you: "tú", opponent: "tu rival", computer: "la máquina" };

function entrant(number: number): string {
  return `Participante ${number}`;
}

function noun(who: Who): string {
  if (who.kind === "named") return who.name;
  if (who.kind === "entrant") return entrant(who.number);
  if (who.kind === "player") return `jugador ${who.number}`;
  return who.kind === "side" ? `las ${BANDOS[who.side]}` : NOUNS[who.kind];
}

/** A verb for tú, for one person, and for a side, which is plural: «las rojas». */
type Forms = readonly [string, string, string];

function verb(who: Who, [you, one, many]: Forms): string {
  if (who.kind === "you") return you;
  return who.kind === "side" ? many : one;
}

/** The start of a sentence. «Tú» goes unsaid, and a name keeps its own spelling. */
export function does(who: Who, ...forms: Forms): string {
  if (who.kind === "you") return capitalized(forms[0]);
  return `${who.kind === "named" ? who.name : capitalized(noun(who))} ${verb(who, forms)}`;
}

const ATE: Forms = ["comiste", "comió", "comieron"];

const CROWNED: Forms = ["coronaste", "coronó", "coronaron"];

function effects({ captures, crowns }: Move, ate: string, crowned: string): string {
  const taking = captures.length > 0 ? `${crowns ? "," : " y"} ${ate} en ${listOf(captures, "y")}` : "";
  return taking + (crowns ? `${captures.length > 1 ? "," : ""} y ${crowned}` : "");
}

export const game: typeof en.game = {
  versus: (red, black) =>
    `${red} contra ${black.replace(/^(Las negras|Las blancas|Tu rival)$/, (noun) => noun.toLowerCase())}`,
  entrant,
  label: (who) => (who.kind === "named" ? who.name : capitalized(noun(who))),
  turn: (who) => (who.kind === "you" ? "Te toca" : `Le${who.kind === "side" ? "s" : ""} toca a ${noun(who)}`),
  mustJump: (who, jumpers) =>
    `${does(who, "tienes", "tiene", "tienen")} que comer${jumpers ? ` con ${anyOf(jumpers)}` : ""}.`,
  outcome: (reason, winner) => {
    if (winner)
      return winner.kind === "you"
        ? "¡Ganaste!"
        : `${winner.kind === "side" ? "Ganaron" : "Ganó"} ${noun(winner)}`;
    return reason === "cancelled" ? "Partida cancelada" : "Tablas";
  },
  ending: (reason, loser) => {
    const who = loser ?? { kind: "opponent" };
    const left = does(who, "te quedaste", "se quedó", "se quedaron");
    return {
      captured: `${left} sin fichas.`,
      blocked: `${left} sin jugadas.`,
      resigned: `${does(who, "te rendiste", "se rindió", "se rindieron")}.`,
      timeout: `${left} sin tiempo.`,
      forfeit: `${does(who, "perdiste", "perdió", "perdieron")} por incomparecencia.`,
      ruling: "Así lo decidió la organización.",
      agreement: "De común acuerdo.",
      repetition: "Tres veces la misma posición.",
      "no-progress": "40 jugadas por bando sin avance.",
      "move-limit": "El límite es de 1000 jugadas.",
      cancelled: "No se había unido nadie.",
    }[reason];
  },
  drawnOpening: "La apertura salió por sorteo.",
  moved: (who, move) =>
    `${does(who, "jugaste", "jugó", "jugaron")} ${makeMove(move)}${effects(move, verb(who, ATE), verb(who, CROWNED))}.`,
  movedPlainly: (who, { captures: { length }, crowns }) => {
    const taken = length === 1 ? "una ficha" : `${length} fichas`;
    if (length > 0) return `${does(who, ...ATE)} ${taken}${crowns ? ` y ${verb(who, CROWNED)}` : ""}.`;
    if (crowns) return `${does(who, ...CROWNED)} una dama.`;
    return who.kind === "you"
      ? "Tu jugada quedó guardada."
      : `${does(who, "moviste", "ya movió", "ya movieron")}.`;
  },
  bothSides: "Mueves los dos bandos.",
};
