import { BANDOS } from "../../ui/board/es.ts";
import { does } from "../../ui/game/es.ts";
import { capitalized, type FaultTexts, pairsOf } from "../../ui/phrases.ts";
import type * as en from "./en.ts";
import type { MatchFault } from "./faults.ts";

const OFFERS = {
  draw: "la oferta de tablas",
  takeback: "la petición de volver atrás",
  rematch: "la oferta de revancha",
};

export const match: typeof en.match = {
  previewTitle: (players) => `Damas inglesas: ${players}`,
  computer: (level) => `Máquina, nivel ${level}`,
  you: "tú",
  freeSeat: "Tu rival",
  nameless: "Partida entre amigos",
  oneDevice: "En un dispositivo",
  invitation: "Invitación",
  taken: (count) => `${count} ${count === 1 ? "captura" : "capturas"}`,

  awaiting: (name) => `Esperando a ${name ?? "tu rival"}`,
  messageWaits: "Tienes un mensaje",
  offerWaits: { draw: "Ofrece tablas", takeback: "Pide volver atrás", rematch: "Ofrece la revancha" },
  invitationWaits: "Te invita a jugar",
  movedAgo: (own, ago) => `${own ? "Moviste" : "Movió"} ${ago}`,
  begunAgo: (ago) => `Empezó ${ago}`,

  begun: "El tablero está listo.",
  wasPlanned: "Era una jugada programada.",
  declinedByMove: (who) => `${does(who, "rechazaste", "rechazó", "rechazaron")} las tablas al mover.`,
  joined: (who) => `${does(who, "aceptaste", "aceptó", "aceptaron")} la invitación.`,
  tookBack: (who) => `${does(who, "volviste", "volvió", "volvieron")} atrás una jugada.`,
  extended: (who) => `${does(who, "diste", "dio", "dieron")} un día más.`,
  outage: "El plazo venció con el sitio caído, así que hay un día más.",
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
    headStart: (who, men) =>
      `${does(who, "tienes", "tiene", "tienen")} ${men} ${men === 1 ? "ficha" : "fichas"} de ventaja.`,
    elevenMan: "Once fichas por bando, y las primeras jugadas por sorteo.",
    setUp: "No empieza en la posición habitual.",
    rules: "Damas inglesas: comer es obligatorio.",
    learn: "Reglas",
  },
  join: "Aceptar y jugar",
  again: {
    sent: (name) => `${name ?? "Tu rival"} ya tiene tu invitación.`,
    declined: "Invitación rechazada",
    declinedBy: (who) => `${does(who, "dijiste", "dijo", "dijeron")} que esta vez no.`,
    forAnother:
      "Esta invitación es para una persona. Si eres tú, ábrela en un dispositivo que tenga tus partidas.",
  },
  invite: "Invitar",
  inviteHint: "Envía la invitación. Ya puedes mover.",
  inviteName: "Tu nombre, para la invitación",
  inviteLink: "El enlace para tu rival",
  inviteText: "¿Jugamos a las damas?",
  showQr: "Verlo como código QR",
  tell: (name) => `Avisar a ${name ?? "tu rival"}`,
  tellText: "Te toca en nuestra partida de damas:",
  next: "Siguiente partida",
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
  agreeDraw: "Acordar tablas",
  resignAs: (side) => `Rendirse con las ${BANDOS[side]}`,
  resignQuestion: (side) => `¿Se rinden las ${BANDOS[side]}?`,
  giveTime: "Dar un día más",
  hint: "Pista",
  hintIs: (move) => `Pista: prueba ${move ?? "la jugada marcada en azul"}.`,
  checkRematch: "Ver si respondió",
  toRematch: "Ir a la revancha",
  previous: "Partida anterior",
  note: { title: "Nota privada", label: "Una nota que solo ves tú", yours: "Tu nota:" },
  markRead: "Marcar como leído",
  about: "Sobre esta partida",
  planning: "Nota, planes y ausencias",

  repeated: "Posición repetida. A la tercera son tablas.",
  quiet: (left) =>
    `Tablas en ${left} ${left === 1 ? "jugada" : "jugadas"}, si nadie come y solo mueven damas.`,
  done: {
    erased: "Se borraron tu nombre y tus mensajes.",
    voided: "El enlace anterior ya no sirve. Guarda este.",
    noted: "Guardada.",
    blocked: "No recibirás más invitaciones suyas.",
  },
  plansLost: {
    left: "Hubo otra jugada: se borraron las que programaste.",
    takeback: "Al volver atrás se borraron tus jugadas programadas.",
    voided: "Se borraron jugadas programadas en otro dispositivo.",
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
    howToPlan:
      "Haz la próxima jugada de tu rival y tu respuesta, y podrás guardarlas como jugadas programadas.",
    savePlan: "Guardar como jugadas programadas",
  },

  seat: {
    title: "Tu tablero, nombre y enlace",
    save: "para poder volver.",
    myLink: "Guarda tu enlace",
    send: "Envíate su enlace",
    sendSubject: "Mi enlace personal a una partida de damas. No es para compartir.",
    saved: "Listo",
    explanation:
      "Abre esta partida y sus revanchas en cualquier dispositivo. Quien lo tenga puede jugar en tu lugar.",
    name: "Tu nombre en esta partida",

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
      "Si guardaste tu enlace, ábrelo en este navegador. Está en Ajustes, en cualquier dispositivo que aún tenga la partida.",
    copy: "Seguir en una copia",
    orCopy:
      "Si no puedes volver a entrar en la partida, puedes seguir en una copia. Tiene todas las jugadas hechas y una invitación nueva para tu rival.",
    copyAs: (side) => `Seguir con las ${BANDOS[side]}`,
  },
  returning: {
    iAm: (name, side) => (name ? `Soy ${name}` : `Juego con las ${BANDOS[side]}`),
    opponentIsAsked: "Le pediremos a tu rival que te deje volver.",
    organiserIsAsked: "Le pediremos a la organización del torneo que te deje volver.",
    yourCode: (code) => `Tu código es ${code}`,
    tell: (name) => `Dile a ${name ?? "la organización"} este código, por teléfono o por chat:`,
    wait: "En cuanto acepte, podrás seguir jugando aquí. Puedes cerrar esta página y volver más tarde.",
    declined: "Se rechazó tu petición",
    waits: "Alguien pide volver a entrar",

    youAreIn: "Ya estás dentro, y puedes seguir jugando.",
    alert:
      "Se dejó entrar a alguien para jugar en tu lugar. Si no fuiste tú, abre la partida y quítale el acceso.",
    letIn: "Alguien entró a jugar en tu lugar.",
    notYou: "¿No eres tú? Quítale el acceso",
    shutOut: {
      title: "¿Quieres quitarle el acceso?",
      text: "Pierde este puesto, y ya no se podrá dejar entrar a nadie en él, ni siquiera a ti: guarda tu enlace, que está en Ajustes. También se cambia el enlace de este puesto.",
      yes: "Sí, quitárselo",
      no: "No, soy yo",
    },
    guest:
      "Volviste a entrar sin enlace. Por eso no ves el enlace de este puesto ni lo que se escribió antes.",
    erase:
      "Se borran para siempre tu nombre, tu nota y tus mensajes desde que volviste a entrar. Las jugadas se quedan.",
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
    block: {
      link: "No más invitaciones",
      title: "¿No quieres más invitaciones suyas?",
      text: "Se rechaza esta, y no podrá enviarte otra. Puedes volver a permitirlas desde tus partidas terminadas.",
      yes: "Sí, ninguna más",
      no: "Volver",
    },
    void: {
      link: "Anular mi enlace personal",
      title: "¿Quieres anular tu enlace personal?",
      text: "El enlace anterior deja de servir y quien lo abrió pierde el acceso, también a las revanchas. Quien empezó o aceptó la partida lo conserva. Se borran las jugadas programadas en otros dispositivos. Tendrás un enlace nuevo.",
      yes: "Sí, crear otro enlace",
      no: "Conservarlo",
    },
    erase: {
      link: "Borrar mi nombre y mis mensajes",
      title: "¿Quieres borrar tu nombre y tus mensajes?",
      text: "Se quitan de esta partida, junto con tu nota privada, y no podrás deshacerlo. Las jugadas y tu acceso se quedan.",
      yes: "Sí, borrarlos",
      no: "Conservarlos",
    },
  },
  wrote: (name, message) => `${name} escribió: «${message}»`,
  nudge: "Te sigue tocando, cuando tengas un momento.",
  hasMessage: "un mensaje",
  analysisOf: (players) => `Análisis: ${players}`,
  mistake: {
    numbered: (number, count) => `Tu error ${number} de ${count}`,
    played: (number, move) => `En la jugada ${number} hiciste ${move}.`,
    same: "Eso fue lo que jugaste",
    other: "Hay una mejor",
    solved: (better, played) => `${better} es mejor que ${played}.`,
  },
  inTournament: {
    of: (name, round) => `${name}, ronda ${round}`,
    next: "Siguiente",
    back: "Torneo",
    erase:
      "Tu nombre se borra de todo el torneo, y tus mensajes y tu nota de esta partida, para siempre. Las jugadas y tu puesto se conservan.",

    cancelled: "La canceló la organización del torneo.",
  },
};

export const holiday: typeof en.holiday = {
  link: "Me ausento hasta…",
  title: "Si te vas unos días",
  explanation:
    "Tu reloj y tus recordatorios se detienen, y tu rival ve que no estás. Puedes seguir moviendo.",
  left: (days, allowance) =>
    `En esta partida te ${days === 1 ? "queda" : "quedan"} ${days} de tus ${allowance} días.`,
  everywhere: (allowance) =>
    `Vale para todas tus partidas, y las que empiecen mientras tanto. Cada una permite ${allowance} días en total.`,
  until: "Mi último día de ausencia",
  start: "Parar mi reloj",
  change: "Cambiar",
  end: "Ya volví",
  youAre: (day) => `Estás ausente hasta el ${day}.`,
  away: (day) => `ausente hasta el ${day}`,
};

export const start: typeof en.start = {
  playFriend: "Jugar con alguien",
  playComputer: "Contra la máquina",
  options: "Nombre y opciones",
  computerOptions: (level) => `Nivel: ${level}`,
  playAgain: "Jugar otra",
  againOptions: "Opciones",
  moreOptions: "Tablas, apertura y más",
  start: "Empezar",
  side: (first) => `Tu color (empiezan las ${BANDOS[first]})`,
  sides: {
    red: "Rojas",
    get black() {
      return capitalized(BANDOS.black);
    },
    random: "Al azar",
  },
  clock: "Plazo para cada jugada",
  noClock: "Sin plazo",
  daysPerMove: (count) => `${count} ${count === 1 ? "día" : "días"}`,
  draws: "Tablas",
  drawRules: {
    agreement: "De común acuerdo",
    tournament: "De torneo: también por repetición o 40 jugadas sin avance",
  },
  opening: "Apertura",
  openings: {
    standard: "Libre",
    "three-move": "Tres jugadas por sorteo",
    "eleven-man": "Once fichas: se sortean una ficha menos y la primera jugada de cada bando",
  },
  headStart: "Ventaja para quien juega menos",
  noHeadStart: "Ninguna",
  headStartOf: (own, men) =>
    `${own ? "Empiezo" : "Mi rival empieza"} con ${men} ${men === 1 ? "ficha" : "fichas"} más`,
  bothSides: "Los dos bandos en este dispositivo",
  level: "Nivel de la máquina",
  levels: { 1: "Principiante", 2: "Fácil", 3: "Intermedio", 4: "De club", 5: "Experto" },
  playFromHere: "Jugar desde esta posición",
};

export const faults: FaultTexts<MatchFault> = {
  match_over: () => "La partida ya terminó.",
  not_your_turn: () => "No es tu turno.",
  seat_taken: () => "Esta partida ya tiene sus dos jugadores. Puedes quedarte a mirar.",
  no_offer: () => "Esa propuesta ya no está en pie. Puede que la hayan retirado.",
  no_opponent_yet: () => "Todavía no se ha unido nadie.",
  already_joined: () => "La partida ya empezó y no se puede cancelar. Puedes rendirte.",
  not_over_yet: () => "Para eso hay que esperar a que termine la partida.",
  was_cancelled: () => "Nadie se unió a esta partida, así que no hay revancha.",
  nothing_to_take_back: () => "No tienes ninguna jugada que deshacer.",
  no_clock: () => "Esta partida no tiene ningún plazo en curso.",
  own_clock: () => "Solo puedes dar tiempo cuando le toca a tu rival.",
  needs_two_people: () => "Eso es solo para partidas entre dos personas, cada una en su dispositivo.",
  already_seated: () => "Ya juegas con el otro bando en esta partida.",
  no_hint: () => "Las pistas son solo para las partidas contra la máquina.",
  opening_and_position: () => "La apertura por sorteo parte de la posición inicial, sin FEN y sin jugadas.",
  head_start_and_position: () => "La ventaja solo vale con apertura libre y desde la posición inicial.",
  chat_off: () => "La organización del torneo desactivó los mensajes.",
  not_accepted: () => "Primero acepta la invitación.",
  kept_for_another: () => "Esta invitación es para otra persona.",
  note_changed: () =>
    "Tu nota se cambió en otro dispositivo. Ahora tiene los dos textos: revísala y guárdala otra vez.",
  line_past_end: () => "La lista de jugadas sigue cuando la partida ya terminó.",
  plan_on_own_turn: () => "Te toca mover. Las jugadas se programan mientras esperas.",
  plan_unanswered: () => "Cada jugada de tu rival necesita tu respuesta.",
  plan_conflict: () => "Hay dos variantes con respuestas distintas a la misma jugada. Quita una.",
  offers_this_turn: ({ limit }) => `Solo puedes pedir lo mismo ${limit} veces mientras no cambie el tablero.`,
  offers_in_match: ({ limit }) => `Ya hiciste las ${limit} propuestas que permite una partida.`,
  too_many_messages: ({ limit }) => `Ya enviaste los ${limit} mensajes que permite una partida.`,
  too_many_plans: ({ limit }) => `Puedes guardar hasta ${limit} variantes. Quita alguna primero.`,
  plan_too_long: ({ limit }) => `Una variante puede tener hasta ${limit} jugadas.`,
  plan_edits: ({ limit }) => `Ya cambiaste tus variantes ${limit} veces, el máximo en una partida.`,
  too_much_time: ({ limit }) => `El plazo no puede pasar de ${limit} días.`,
  holiday_too_long: ({ limit }) =>
    `En una partida puedes ausentarte ${limit} días en total, y no te quedan tantos.`,
  holiday_changes: ({ limit }) => `Ya cambiaste tu ausencia ${limit} veces, el máximo en una partida.`,
  holiday_in_past: () => "Elige un día que no haya pasado.",
  note_too_long: ({ limit }) => `Una nota puede tener como máximo ${limit} caracteres.`,
  too_many_sockets: ({ limit }) =>
    `Ya hay ${limit} personas siguiendo esta partida en directo. Recarga la página para ver las nuevas jugadas.`,
  not_in_tournament: () =>
    "Una partida de torneo no tiene revancha, y sus nombres son los de la clasificación.",
  message_too_long: ({ limit }) => `Un mensaje puede tener hasta ${limit} caracteres.`,
  message_empty: () => "El mensaje está vacío.",
  not_your_seat: () => "Aquí no apareces como jugador de esta partida. Si lo eres, abre tu enlace personal.",
  no_such_match: () =>
    "Esa partida no existe. Revisa que el enlace esté completo. Las partidas que nadie usa se borran a los 30 días.",
  move_in_hand: () => "La jugada aún no está terminada.",
};
