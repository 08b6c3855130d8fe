import type { Move } from "../../checkers/rules/moves.ts";
import { makeMove } from "../../checkers/rules/notation.ts";
import { anyOf, BANDOS } from "../../ui/board/es.ts";
import { capitalized, listOf, pairsOf, type Who } from "../../ui/phrases.ts";
import type { Texts } from "../../ui/texts.ts";

const NOUNS = { you: "tú", opponent: "tu rival", computer: "la máquina" };

function noun(who: Who): string {
  if (who.kind === "named") return who.name;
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
function does(who: Who, ...forms: Forms): string {
  if (who.kind === "you") return capitalized(forms[0]);
  return `${who.kind === "named" ? who.name : capitalized(noun(who))} ${verb(who, forms)}`;
}

const ATE: Forms = ["comiste", "comió", "comieron"];
const CROWNED: Forms = ["coronaste", "coronó", "coronaron"];

function effects({ captures, crowns }: Move, ate: string, crowned: string): string {
  const taking = captures.length > 0 ? `${crowns ? "," : " y"} ${ate} en ${listOf(captures, "y")}` : "";
  return taking + (crowns ? `${captures.length > 1 ? "," : ""} y ${crowned}` : "");
}

const OFFERS = {
  draw: "la oferta de tablas",
  takeback: "la petición de volver atrás",
  rematch: "la oferta de revancha",
};

export const match: Texts["match"] = {
  versus: (red, black) =>
    `${red} contra ${black.replace(/^(Las negras|Tu rival)$/, (noun) => noun.toLowerCase())}`,
  previewTitle: (players) => `Damas inglesas: ${players}`,
  computer: (level) => `Máquina, nivel ${level}`,
  label: (who) => (who.kind === "named" ? who.name : capitalized(noun(who))),
  you: "tú",
  freeSeat: "Tu rival",
  nameless: "Partida entre amigos",
  oneDevice: "En un dispositivo",
  invitation: "Invitación",
  taken: (count) => `${count} ${count === 1 ? "captura" : "capturas"}`,

  turn: (who) => (who.kind === "you" ? "Te toca" : `Le${who.kind === "side" ? "s" : ""} toca a ${noun(who)}`),
  mustJump: (who, jumpers) =>
    `${does(who, "tienes", "tiene", "tienen")} que comer${jumpers ? ` con ${anyOf(jumpers)}` : ""}.`,
  awaitingFriend: "Esperando a tu rival",
  messageWaits: "Tienes un mensaje",
  offerWaits: "Tienes una propuesta",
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
      agreement: "De común acuerdo.",
      repetition: "La misma posición se dio tres veces.",
      "no-progress": "Cada bando hizo 40 jugadas sin comer y moviendo solo damas.",
      "move-limit": "La partida llegó al límite de 1000 jugadas por bando.",
      cancelled: "No se había unido nadie.",
    }[reason];
  },

  begun: "El tablero está listo.",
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
  wasPlanned: "Era una jugada programada.",
  declinedByMove: (who) => `${does(who, "rechazaste", "rechazó", "rechazaron")} las tablas al mover.`,
  joined: (who) => `${does(who, "aceptaste", "aceptó", "aceptaron")} la invitación.`,
  tookBack: (who) => `${does(who, "volviste", "volvió", "volvieron")} atrás una jugada.`,
  extended: (who) => `${does(who, "diste", "dio", "dieron")} un día más.`,
  offered: (who, kind) =>
    kind === "takeback"
      ? `${does(who, "pediste", "pide", "piden")} volver atrás.`
      : `${does(who, "ofreciste", "ofrece", "ofrecen")} ${kind === "draw" ? "tablas" : "la revancha"}.`,
  withdrawn: (who, kind) => `${does(who, "retiraste", "retiró", "retiraron")} ${OFFERS[kind]}.`,
  declined: (who, kind) => `${does(who, "rechazaste", "rechazó", "rechazaron")} ${OFFERS[kind]}.`,
  reminder: (left) => `Te toca, y te ${left}.`,
  rematchBegun: "Empezó la revancha.",
  score: (leader, won, lost, draws) =>
    `${leader ? `${does(leader, "vas", "va", "van")} ganando` : "Van"} ${won}–${lost}${draws > 0 ? `, con ${draws} en tablas` : ""}.`,

  lookingBack: "Repaso",
  atMove: (number, text) =>
    number === null ? "La posición inicial." : `Jugada ${number}${text && `: ${text}`}.`,
  backToPresent: "Volver a la posición actual",
  backToMatch: "Volver a la partida",

  invites: (host) => (host.kind === "named" ? `${host.name} te invita a jugar` : "Te invitan a jugar"),
  terms: {
    side: (side, first) => `Juegas con las ${BANDOS[side]}${first ? ", y te toca" : ""}.`,
    clock: (days) =>
      days === null
        ? "Sin plazo: mueve cuando quieras."
        : `${days} ${days === 1 ? "día" : "días"} para cada jugada, o pierdes.`,
    draws: {
      agreement: "Tablas solo de común acuerdo.",
      tournament: "Tablas por repetición o tras 40 jugadas sin avance.",
    },
    rules: "Damas inglesas: comer es obligatorio.",
    learn: "Reglas",
  },
  join: "Aceptar y jugar",
  invite: "Invitar",
  inviteHint: "Envía la invitación. Ya puedes mover.",
  inviteName: "Tu nombre, para la invitación",
  inviteLink: "El enlace para tu rival",
  inviteText: "¿Jugamos a las damas?",
  showQr: "Verlo como código QR",
  tell: (name) => `Avisar a ${name ?? "tu rival"}`,
  tellText: "Te toca en nuestra partida de damas:",
  next: "Siguiente partida",
  reload: "Ver novedades",
  newMatch: "Nueva partida",

  tools: { title: "Partida", chat: "Mensajes", more: "Más" },
  unread: "sin leer",
  noMessages: "Lo que escribas aquí solo lo ve tu rival.",
  message: (name) => `Mensaje para ${name ?? "tu rival"}`,
  send: "Enviar",
  reply: "Responder",

  ask: { draw: "Ofrecer tablas", takeback: "Pedir volver atrás", rematch: "Revancha" },
  accept: { draw: "Aceptar", takeback: "Permitir", rematch: "Aceptar revancha" },
  decline: "Rechazar",
  withdraw: "Retirar",
  undo: "Deshacer",
  agreeDraw: "Acordar tablas",
  resignAs: (side) => `Rendirse con las ${BANDOS[side]}`,
  resignQuestion: (side) => `¿Se rinden las ${BANDOS[side]}?`,
  giveTime: "Dar un día más",
  hint: "Pista",
  hintIs: (move) => `Pista: prueba ${move ?? "la jugada marcada en azul"}.`,
  checkRematch: "Ver si respondió",
  toRematch: "Ir a la revancha",
  previous: "Partida anterior",
  note: { title: "Nota privada", label: "Solo la ves tú", yours: "Tu nota:" },
  markRead: "Marcar como leído",
  about: "Sobre esta partida",

  repeated: "Posición repetida. A la tercera son tablas.",
  quiet: (left) =>
    `Tablas en ${left} ${left === 1 ? "jugada" : "jugadas"}, si nadie come y solo mueven damas.`,
  done: {
    erased: "Se borraron tu nombre y tus mensajes.",
    voided: "El enlace anterior ya no sirve. Guarda este.",
  },
  plansLost: {
    left: "Hubo otra jugada: se borraron las que programaste.",
    takeback: "Al volver atrás se borraron tus jugadas programadas.",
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
    removed: "Se quitó la variante.",
  },

  seat: {
    title: "Tu acceso",
    link: "Tu enlace personal. No lo compartas",
    save: "Guarda tu enlace:",
    send: "enviármelo",
    sendSubject: "Mi enlace personal a una partida de damas. No es para compartir.",
    saved: "Listo",
    explanation:
      "Abre esta partida y sus revanchas en cualquier dispositivo. Quien lo tenga puede jugar en tu lugar.",
    name: "Tu nombre en esta partida",
    both: {
      title: "Este es el enlace de tu rival",
      text: "Aquí ya juegas con el otro bando. Si sigues, este navegador jugará con los dos, y podrá leer y mover por ambos. Mejor dile a tu rival que anule este enlace, salvo que compartan este dispositivo.",
      yes: "Jugar con los dos bandos",
      no: "Volver a mi bando",
    },
    open: {
      title: "Sigue tu partida aquí",
      text: (players, side) =>
        `Este es el enlace personal de las ${BANDOS[side]} en la partida ${players}. No lo compartas: quien lo abra puede jugar con ese bando.`,
      yes: "Jugar aquí",
      no: "Solo mirar",
    },
  },
  lost: {
    title: "¿Ya juegas esta partida?",
    openLink:
      "Abre aquí tu enlace personal. O, en un dispositivo que aún tenga la partida, crea un enlace de vinculación en Ajustes.",
    copy: "Seguir en una copia",
    orCopy:
      "Si no puedes volver a entrar en la partida, puedes seguir en una copia. Tiene todas las jugadas hechas y una invitación nueva para tu rival.",
    copyAs: (side) => `Seguir con las ${BANDOS[side]}`,
  },
  confirmations: {
    draw: {
      title: "¿Ofreces tablas?",
      text: "Si tu rival acepta, la partida termina y no gana nadie.",
      yes: "Sí, ofrecerlas",
      no: "Seguir jugando",
    },
    agreement: {
      title: "¿Quedan en tablas?",
      text: "La partida termina y no gana nadie.",
      yes: "Sí, son tablas",
      no: "Seguir jugando",
    },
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
      text: "El enlace anterior deja de servir y los navegadores que lo abrieron pierden el acceso, también a las revanchas. Tendrás uno nuevo para guardar.",
      yes: "Sí, crear otro enlace",
      no: "Conservarlo",
    },
    erase: {
      link: "Borrar mi nombre y mis mensajes",
      title: "¿Quieres borrar tu nombre y tus mensajes?",
      text: "Se quitan de esta partida, y no podrás deshacerlo. Las jugadas y tu acceso se quedan.",
      yes: "Sí, borrarlos",
      no: "Conservarlos",
    },
  },
};

export const holiday: Texts["holiday"] = {
  link: "Me ausento hasta…",
  title: "Si te vas unos días",
  explanation:
    "Tu reloj y tus recordatorios se detienen, y tu rival ve que no estás. Puedes seguir moviendo.",
  left: (days, allowance) =>
    `En esta partida te ${days === 1 ? "queda" : "quedan"} ${days} de tus ${allowance} días.`,
  everywhere: (allowance) =>
    `Vale para todas tus partidas en curso. Cada una permite ${allowance} días en total.`,
  until: "No estaré hasta el final del día",
  start: "Parar mi reloj",
  end: "Ya volví",
  youAre: (day) => `Estás ausente hasta el ${day}.`,
  away: (day) => `ausente hasta el ${day}`,
  stopped: (count) => `Estás ausente en ${count} ${count === 1 ? "partida" : "partidas"}.`,
  short: (count) =>
    `En ${count} ${count === 1 ? "partida" : "partidas"} no pudiste tomar todos esos días: mira tu lista de partidas.`,
  back: "Ya volviste, y tus relojes corren de nuevo.",
};
