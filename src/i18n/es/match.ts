import type { Move } from "../../rules/moves.ts";
import { makeMove } from "../../rules/notation.ts";
import type { Texts } from "../languages.ts";
import { capitalized, listOf, pairsOf, type Who } from "../phrases.ts";
import { anyOf, BANDOS } from "./board.ts";

const NOUNS = { you: "tú", opponent: "tu rival", computer: "la máquina" };

function noun(who: Who): string {
  if (who.kind === "named") return who.name;
  return who.kind === "side" ? `las ${BANDOS[who.side]}` : NOUNS[who.kind];
}

/** A verb for tú, for one person, and for a side, which is plural: «las rojas». */
type Forms = readonly [string, string, string];

function verb(who: Who, [you, one, many]: Forms): string {
  if (who.kind === "you") return you;
  return who.kind === "side" ? many : one;
}

/** The start of a sentence. «Tú» goes unsaid, and a name keeps its own spelling. */
function does(who: Who, ...forms: Forms): string {
  if (who.kind === "you") return capitalized(forms[0]);
  return `${who.kind === "named" ? who.name : capitalized(noun(who))} ${verb(who, forms)}`;
}

function effects({ captures, crowns }: Move, ate: string, crowned: string): string {
  const taking = captures.length > 0 ? `${crowns ? "," : " y"} ${ate} en ${listOf(captures, "y")}` : "";
  return taking + (crowns ? `${captures.length > 1 ? "," : ""} y ${crowned}` : "");
}

const OFFERS = {
  draw: "la oferta de tablas",
  takeback: "la petición de deshacer la jugada",
  rematch: "la oferta de revancha",
};

export const match: Texts["match"] = {
  versus: (red, black) => `${red} contra ${black}`,
  previewTitle: (players) => `Damas inglesas: ${players}`,
  computer: (level) => `Máquina, nivel ${level}`,
  you: "tú",
  yourOpponent: "tu rival",
  freeSeat: "Puesto libre",
  nameless: "Partida entre amigos",
  oneDevice: "Partida en un dispositivo",
  invitation: "Invitación",
  taken: (count) => `${count} ${count === 1 ? "captura" : "capturas"}`,
  timeLeft: (span) => `vence en ${span}`,

  turn: (who) => (who.kind === "you" ? "Te toca" : `Turno de ${noun(who)}`),
  mustJump: (who, jumpers) =>
    `${who.kind === "you" ? "Tienes" : capitalized(verb(who, ["", "tiene", "tienen"]))} que comer con ${anyOf(jumpers)}.`,
  awaitingFriend: "Esperando a tu rival",
  seatIsFree: "Hay un puesto libre",
  offerWaits: "Tienes una propuesta pendiente",
  outcome: (reason, winner) =>
    winner
      ? does(winner, "ganaste", "ganó", "ganaron")
      : reason === "cancelled"
        ? "Partida cancelada"
        : "Tablas",
  ending: (reason, loser) => {
    const who = loser ?? { kind: "opponent" };
    const left = does(who, "te quedaste", "se quedó", "se quedaron");
    return {
      captured: `${left} sin fichas.`,
      blocked: `${left} sin jugadas.`,
      resigned: `${does(who, "te rendiste", "se rindió", "se rindieron")}.`,
      timeout: `${left} sin tiempo.`,
      agreement: "De común acuerdo.",
      repetition: "La misma posición se dio tres veces.",
      "no-progress": "Cada bando hizo 40 jugadas sin comer y moviendo solo damas.",
      "move-limit": "La partida llegó al límite de 1000 jugadas por bando.",
      cancelled: "No se había unido nadie.",
    }[reason];
  },

  begun: "El tablero está listo.",
  invites: (host) =>
    `${host.kind === "named" ? `${host.name} te invita` : "Te invitan"} a una partida de damas.`,
  moved: (who, move) =>
    `${does(who, "jugaste", "jugó", "jugaron")} ${makeMove(move)}${effects(
      move,
      verb(who, ["comiste", "comió", "comieron"]),
      verb(who, ["coronaste", "coronó", "coronaron"]),
    )}.`,
  wasPlanned: "Era una jugada programada.",
  joined: (who) => `${does(who, "te uniste", "se unió", "se unieron")} a la partida.`,
  tookBack: (who) => `${does(who, "deshiciste", "deshizo", "deshicieron")} una jugada.`,
  extended: (who) => `${does(who, "añadiste", "añadió", "añadieron")} un día al plazo.`,
  offered: (who, kind) =>
    kind === "takeback"
      ? `${does(who, "pediste", "pidió", "pidieron")} deshacer una jugada.`
      : `${does(who, "ofreciste", "ofreció", "ofrecieron")} ${kind === "draw" ? "tablas" : "la revancha"}.`,
  withdrawn: (who, kind) => `${does(who, "retiraste", "retiró", "retiraron")} ${OFFERS[kind]}.`,
  declined: (who, kind) => `${does(who, "rechazaste", "rechazó", "rechazaron")} ${OFFERS[kind]}.`,
  reminder: (span) => `Tu plazo para mover vence en ${span}.`,
  rematchBegun: "Empezó la revancha.",

  lookingBack: (move) =>
    move ? `Estás repasando la jugada ${move.number}: ${move.text}.` : "Estás repasando la posición inicial.",
  latest: (move) => `La última jugada es ${move}.`,
  backToPresent: "Volver a la posición actual",
  backToMatch: "Volver a la partida",

  invite: "Envía este enlace a tu rival",
  inviteText: "¿Jugamos a las damas?",
  showQr: "Ver la invitación como código QR",
  join: (side) => `Jugar con ${BANDOS[side]}`,
  tell: "Avisar a tu rival",
  tellText: (move) =>
    move ? `Moví de la ${move.from} a la ${move.to}${effects(move, "comí", "coroné")}. Te toca:` : "Te toca:",
  next: "Siguiente partida pendiente",
  reload: "Ver si hay novedades",
  newMatch: "Nueva partida",
  message: "Mensaje para tu rival",
  send: "Enviar",

  ask: { draw: "Ofrecer tablas", takeback: "Pedir deshacer", rematch: "Revancha" },
  asked: { draw: "Tablas ofrecidas", takeback: "Petición enviada" },
  accept: { draw: "Aceptar tablas", takeback: "Dejar deshacer", rematch: "Aceptar revancha" },
  decline: "Rechazar",
  withdraw: "Retirar",
  undo: "Deshacer jugada",
  agreeDraw: "Acordar tablas",
  giveTime: "Dar un día más",
  hint: "Pista",
  hintIs: (move) => `Pista: prueba ${move}.`,
  toRematch: "Ir a la revancha",
  previous: "Partida anterior",
  score: (red, black, score) =>
    `Marcador: ${red} ${score.red}, ${black} ${score.black}${score.draws > 0 ? `, tablas ${score.draws}` : ""}.`,
  repeated: "Esta posición ya se dio dos veces. A la tercera son tablas.",
  quiet: (moves, limit) =>
    `Van ${moves} de ${limit} jugadas sin comer y moviendo solo damas. Al llegar a ${limit}, son tablas.`,
  terms: ({ daysPerMove: days, draws, opening }) =>
    [
      days === null ? "Sin plazo." : `${days} ${days === 1 ? "día" : "días"} por jugada.`,
      draws === "tournament" ? "Tablas con reglas de torneo." : "Tablas solo de común acuerdo.",
      opening === "three-move" ? "Las tres primeras jugadas salieron por sorteo." : "",
    ].join(" "),

  plansLost: {
    left: "La partida tomó otro rumbo, así que se borraron tus jugadas programadas.",
    takeback: "Se deshizo una jugada, así que se borraron tus jugadas programadas.",
  },
  plans: {
    link: (count) => (count > 0 ? `Programar jugadas (${count})` : "Programar jugadas"),
    title: "Jugadas programadas",
    explanation: "Solo las ves tú. Si tu rival hace esa jugada, tu respuesta se juega al instante.",
    theirMove: "Si tu rival juega…",
    yourAnswer: "Tú respondes…",
    ends: "Esta variante termina aquí.",
    line: (moves) =>
      pairsOf(moves)
        .map(([theirs, mine]) => `Si ${theirs}, respondo ${mine ? `${mine}.` : "…"}`)
        .join(" "),
    save: "Guardar esta variante",
    saved: "Variantes guardadas",
    kept: (count) => (count === 1 ? "Tienes una variante guardada." : `Tienes ${count} variantes guardadas.`),
    none: "Todavía ninguna.",
    remove: "Quitar",
  },

  seat: {
    title: "Tu puesto",
    link: "Tu enlace personal. No lo compartas",
    saveTitle: "Guarda tu enlace personal",
    saveWhy:
      "Con él puedes volver a esta partida desde cualquier dispositivo. Guárdalo, sobre todo si la abriste desde una app de mensajería.",
    saved: "Ya lo guardé",
    explanation: "Quien tenga tu enlace personal puede jugar en tu lugar.",
    name: "Tu nombre en esta partida",
    both: {
      title: "Este es el enlace de tu rival",
      text: "Aquí ya juegas con el otro bando. Si sigues, este navegador jugará con los dos, y podrá leer y mover por ambos. Mejor dile a tu rival que anule este enlace, salvo que compartan este dispositivo.",
      yes: "Jugar con los dos bandos",
      no: "Volver a mi bando",
    },
    open: {
      title: "Abre aquí tu puesto",
      text: (players, side) =>
        `Este es el enlace personal de las ${BANDOS[side]} en la partida ${players}. No lo compartas: quien lo abra puede jugar con ese bando.`,
      yes: "Abrir mi puesto",
      no: "Solo mirar",
    },
  },
  lost: {
    title: "¿Perdiste tu puesto?",
    openLink:
      "Abre aquí tu enlace personal. O, en un dispositivo que aún tenga la partida, crea un enlace de vinculación en Ajustes.",
    copy: "Seguir en una copia",
    orCopy:
      "Si no puedes volver a entrar en la partida, puedes seguir en una copia. Tiene todas las jugadas hechas y una invitación nueva para tu rival.",
    copyAs: (side) => `Seguir con ${BANDOS[side]}`,
  },
  confirmations: {
    resign: {
      link: "Rendirse",
      title: "¿Te rindes?",
      text: "Ganará tu rival. No hay vuelta atrás.",
      yes: "Sí, me rindo",
      no: "Seguir jugando",
    },
    cancel: {
      link: "Cancelar la partida",
      title: "¿Quieres cancelar esta partida?",
      text: "Ya nadie podrá unirse.",
      yes: "Sí, cancelarla",
      no: "Conservarla",
    },
    void: {
      link: "Anular mi enlace personal",
      title: "¿Quieres anular tu enlace personal?",
      text: "El enlace anterior deja de servir y los navegadores que lo abrieron pierden este puesto. Tendrás uno nuevo para guardar.",
      yes: "Sí, crear otro enlace",
      no: "Conservarlo",
    },
    erase: {
      link: "Borrar mi nombre y mis mensajes",
      title: "¿Quieres borrar tu nombre y tus mensajes?",
      text: "Desaparecen de esta partida para siempre. Las jugadas y tu puesto se quedan.",
      yes: "Sí, borrarlos",
      no: "Conservarlos",
    },
  },
};
