import { type FaultTexts, listOf } from "../../ui/phrases.ts";
import type * as en from "./en.ts";
import type { TournamentFault } from "./faults.ts";

/** "Y" becomes "e" before the sound of an i. */
function together(names: readonly string[]): string {
  return listOf(names, /^h?[ií](?![aeo])/i.test(names.at(-1) ?? "") ? "e" : "y");
}

export const tournament: typeof en.tournament = {
  yours: "Torneos",
  previewTitle: (name) => `Torneo de damas: ${name}`,
  nameless: (number) => `Participante ${number}`,
  statuses: { open: "sin empezar", playing: "en juego", over: "terminado" },

  create: {
    title: "Organiza un torneo",
    pitch:
      "De 2 a 32 personas se inscriben con un solo enlace y juegan todas contra todas. No hace falta que juegues tú.",
    name: "Nombre del torneo",
    games: "Partidas por pareja",
    gameCounts: { 1: "Una", 2: "Dos, una con cada color" },
    atOnce: "Partidas a la vez por persona",
    atOnceHint: "Una, si están todos en la misma sala. Varias, con plazo, para jugar durante semanas.",
    terms: "Plazo, tablas y apertura",
    submit: "Crear el torneo",
  },

  entered: (count) =>
    count === 0
      ? "Aún no se ha inscrito nadie."
      : `Hay ${count} ${count === 1 ? "persona inscrita" : "personas inscritas"}.`,
  progress: (finished, all) => `Partidas terminadas: ${finished} de ${all}.`,
  won: (names) => {
    if (names.length === 0) return "El torneo terminó sin que nadie lo ganara.";
    return `¡${together(names)} ${names.length === 1 ? "ganó el torneo" : "comparten el primer puesto"}!`;
  },
  endedEarly: "La organización lo terminó antes de tiempo.",
  format: (games, atOnce) =>
    `Todos contra todos, a ${games === 1 ? "una vuelta" : "doble vuelta"}, con ${atOnce === 1 ? "una sola partida" : `hasta ${atOnce} partidas`} a la vez.`,
  drawnOpenings: "Las aperturas se sortean.",
  scan: "Escanea para inscribirte",
  enter: "Inscribirme",
  playToo: "Tu nombre, si también juegas",
  start: "Empezar el torneo",
  addNames: "Añadir o quitar nombres",
  youAreIn: (name) => `Ya estás en el torneo, como ${name}. Tus partidas aparecerán aquí cuando empiece.`,
  youWait: "Tu próxima partida empieza en cuanto quede libre un rival.",
  youAreDone: "Ya jugaste todas tus partidas.",
  youLeft: "Ya no participas en este torneo.",
  yourGames: "Tus partidas",
  beingPlayed: "En juego",
  standings: "Clasificación",
  columns: {
    rank: "Puesto",
    name: "Nombre",
    points: "Puntos",
    tiebreak: "Desempate Sonneborn-Berger",
    played: "Jugadas",
  },
  marks: { going: "en juego", cancelled: "cancelada" },
  legend: "2 es victoria, 1 tablas, 0 derrota, • en juego, × cancelada, + y − ganada y perdida por retirada.",
  withdrew: (name) => `${name} dejó el torneo.`,
  reissued: (name, times, when) =>
    `La organización dio un enlace nuevo a ${name} ${when}${times > 1 ? ` (van ${times})` : ""}.`,

  saveLink: "Tu enlace a este torneo",
  yourPlace: "Tu puesto",
  returnAsked: "alguien pide volver a entrar",
  saveOrganiserLink: "El enlace de la organización",
  organiserLink: "El enlace privado de la organización",
  organiserLinkOpens:
    "Dáselo solo a quien vaya a dirigir este torneo contigo. No permite mover por nadie ni leer sus mensajes.",
  publicLink: "El enlace para todo el mundo",
  about: "Cómo funciona",
  rules: [
    "La victoria vale 2 puntos y las tablas, 1. Se desempata por Sonneborn-Berger (SB: los puntos de los rivales a los que ganaste y la mitad de aquellos con los que empataste) y después por las partidas entre los empatados.",
    "Una partida empieza en cuanto dos personas que aún deben enfrentarse tienen hueco. No corre el plazo de quien nunca ha usado su enlace.",
    "Quien deja el torneo, por decisión propia o de la organización, conserva sus resultados y pierde las demás partidas, empezadas o no.",
    "La organización puede resolver una partida detenida: la pierde un bando o no cuenta para nadie.",
    "Si la organización termina el torneo antes de tiempo, las partidas sin acabar no cuentan y la clasificación es definitiva.",
    "Para entrar con el torneo empezado, habla con la organización. Si pierdes tus partidas, abre una de ellas y pulsa tu nombre.",
  ],
  downloads: "Descargar",
  pdn: "Todas las partidas (PDN)",
  csv: "La clasificación (CSV)",

  manage: {
    title: "Gestionar el torneo",
    back: (name) => `Volver a ${name}`,
    names: "Nombres que añadir, uno por línea. Tendrás un enlace para entregar a cada persona",
    add: "Añadirlos",
    entrants: "Participantes",
    unused: "enlace sin usar",
    withdrawn: "dejó el torneo",
    linkOf: (name) => `El enlace solo para ${name}`,
    sheet: "Enlaces para imprimir",
    howToPrint: "Imprime esta página y recórtala. Cada enlace desaparece de la hoja en cuanto se usa.",
    slip: "Escanéalo para jugar. Es solo tuyo: no lo compartas.",
    stalled: "Resolver una partida detenida",
    begun: (when) => `empezó ${when}`,
  },

  questions: {
    asEntrant: (name, event) => ({
      title: `¿Jugar como ${name}?`,
      text: `Este enlace abre todas las partidas de ${name} en ${event}. No lo compartas: quien lo abra puede jugarlas.`,
      yes: "Sí, soy yo",
      no: "Solo mirar",
    }),
    asOrganiser: (event) => ({
      title: "¿Llevar el torneo desde aquí?",
      text: `Este es el enlace de la organización de ${event}. No lo compartas: quien lo abra puede quitar participantes y terminar el torneo.`,
      yes: "Sí, lo organizo yo",
      no: "Solo mirar",
    }),
    withdraw: {
      link: "Retirarme del torneo",
      ask: (started) => ({
        title: "¿Retirarte del torneo?",
        text: started
          ? "Tus resultados siguen en la clasificación. Pierdes las demás partidas, empezadas o no, y cada una da 2 puntos a tu rival. No se puede deshacer."
          : "Tu nombre sale de la lista. Puedes volver a inscribirte hasta que empiece.",
        yes: "Sí, me retiro",
        no: "Seguir en el torneo",
      }),
    },
    remove: {
      link: "Quitar del torneo",
      ask: (name, started) => ({
        title: `¿Quitar a ${name}?`,
        text: started
          ? "Sus resultados siguen en la clasificación. Pierde las demás partidas, empezadas o no, y cada una da 2 puntos a su rival. No se puede deshacer."
          : "Su nombre sale de la lista y su enlace deja de funcionar.",
        yes: "Sí, quitar",
        no: "Que siga",
      }),
    },
    reissue: {
      link: "Darle un enlace nuevo",
      ask: (name) => ({
        title: `¿Dar un enlace nuevo a ${name}?`,
        text: "El enlace anterior deja de funcionar en todos los dispositivos. El nuevo abre sus partidas, pero no sus mensajes, notas ni jugadas programadas de antes. La página del torneo avisa a todos de que lo hiciste.",
        yes: "Sí, crear el enlace",
        no: "Dejar el anterior",
      }),
    },
    forfeit: {
      title: "¿Resolver esta partida?",
      text: "La partida termina ahora, sin vuelta atrás. Quien la pierde no suma y su rival suma 2 puntos. Si la cancelas, no suma nadie y no se repite.",
      loses: (name) => `Pierde ${name}`,
      neither: "Cancelarla: no suma nadie",
      no: "Que sigan jugando",
    },
    void: {
      link: "Anular este enlace",
      title: "¿Quieres anular el enlace de la organización?",
      text: "El enlace anterior deja de servir, y quien lo abrió ya no podrá dirigir el torneo. Quien lo creó sí podrá. Tendrás un enlace nuevo.",
      yes: "Sí, crear otro",
      no: "Conservarlo",
    },
    end: {
      link: "Terminar el torneo antes de tiempo",
      title: "¿Terminar el torneo ahora?",
      text: "Las partidas en juego se cancelan y no empieza ninguna más. No cuentan, y la clasificación queda como está. No se puede deshacer.",
      yes: "Sí, terminarlo",
      no: "Seguir jugando",
    },
  },
};

export const faults: FaultTexts<TournamentFault> = {
  no_such_tournament: () =>
    "Ese torneo no existe. Revisa que el enlace esté completo. Los torneos que no empiezan se borran a los 30 días.",
  no_such_entrant: () => "Esa persona no está en este torneo.",
  no_such_game: () => "Esa partida no es de este torneo.",
  not_organiser: () =>
    "Eso solo puede hacerlo quien organiza el torneo. Si eres tú, abre tu enlace de organización.",
  not_entrant: () =>
    "Ese enlace o esa clave no son de este torneo. Puede que los hayan cambiado: pide los tuyos a la organización.",
  name_taken: ({ name }) =>
    `No puede haber dos participantes con el nombre «${name}». Añade un apellido o una inicial.`,
  tournament_full: ({ limit }) => `En un torneo caben ${limit} participantes.`,
  too_few_entrants: ({ limit }) => `Para empezar hacen falta al menos ${limit} participantes.`,
  entries_closed: () => "El torneo ya empezó. Pide a la organización que te añada.",
  tournament_over: () => "El torneo ya terminó.",
};
