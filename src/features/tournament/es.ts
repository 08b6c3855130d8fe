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

  statuses: { open: "sin empezar", playing: "en juego", over: "terminado" },

  create: {
    title: "Organiza un torneo",
    pitch:
      "La gente se inscribe con un solo enlace, o le entregas uno a cada persona. No hace falta que juegues tú.",
    name: "Nombre del torneo",
    purpose: "¿Para qué es?",
    purposes: {
      arena: [
        "Una clase, o una tarde en la misma sala",
        "Una arena: se juega durante un tiempo fijo. Quien termina recibe otro rival.",
      ],
      swiss: [
        "Un abierto, de hasta 128",
        "Un suizo: pocas rondas, en las que se enfrentan quienes tienen los mismos puntos.",
      ],
      "round-robin": ["Una liga entre pocos, durante semanas", "Todos contra todos, con hasta 32 personas."],
    },
    minutes: "Duración",
    minuteCount: (count) => `${count} minutos`,
    rounds: "Rondas",
    asNeeded: "Las que hagan falta",
    games: "Partidas por pareja",
    gameCounts: { 1: "Una", 2: "Dos, una con cada color" },
    atOnce: "Partidas a la vez por persona",
    terms: "Plazo, tablas, apertura y mensajes",
    arenaTerms: "Tablas, apertura y mensajes",
    chat: "Mensajes entre rivales",
    chatChoices: { 1: "Sí", 0: "No" },
    submit: "Crear el torneo",
  },

  entered: (count) =>
    count === 0
      ? "Aún no se ha inscrito nadie."
      : `Hay ${count} ${count === 1 ? "persona inscrita" : "personas inscritas"}.`,
  progress: (finished, all) => `Partidas terminadas: ${finished} de ${all}.`,
  inRound: (round, rounds) => `Ronda ${round} de ${rounds}.`,
  gamesPlayed: (count) => `${count} ${count === 1 ? "partida jugada" : "partidas jugadas"}.`,
  timeUp: (count) =>
    `Se acabó el tiempo. ${count === 1 ? "Queda una partida" : `Quedan ${count} partidas`} sin terminar.`,
  won: (names) => {
    if (names.length === 0) return "El torneo terminó sin que nadie lo ganara.";
    return `¡${together(names)} ${names.length === 1 ? "ganó el torneo" : "comparten el primer puesto"}!`;
  },
  endedEarly: "La organización lo terminó antes de tiempo.",
  noMoreRounds: "No se pudo emparejar otra ronda.",
  size: (games) => (games === 1 ? "Es una sola partida." : `Son ${games} partidas en total.`),
  swiss: (rounds, games) =>
    `Suizo a ${rounds} ${rounds === 1 ? "ronda" : "rondas"}${games === 2 ? ", de dos partidas" : ""}.`,
  arena: (minutes) => `Arena de ${minutes} minutos: quien termina vuelve a jugar.`,
  noChat: "Sin mensajes.",
  roundRobin: (games, atOnce) =>
    `Todos contra todos, a ${games === 1 ? "una vuelta" : "doble vuelta"}, con ${atOnce === 1 ? "una sola partida" : `hasta ${atOnce} partidas`} a la vez.`,
  drawnOpenings: "Las aperturas se sortean.",
  scan: "Escanea para inscribirte",
  enter: "Inscribirme",
  playToo: "Tu nombre, si también juegas",
  start: "Empezar el torneo",
  addNames: "Añadir o quitar nombres",
  youAreIn: (name) => `Ya estás en el torneo, como ${name}. Tus partidas aparecerán aquí cuando empiece.`,
  youWait: "Tu próxima partida empieza en cuanto quede libre un rival.",
  youWaitForRound: "Tu próxima partida empieza cuando termine toda la ronda.",
  youHaveBye: "Esta ronda descansas, y cuenta como victoria.",
  youArePaused: "No tendrás rival hasta que avises de que quieres jugar.",
  pause: "Parar tras esta partida",
  pauseNow: "Hacer una pausa",
  resume: "Quiero jugar",
  toGame: "Ir a tu partida",
  late: "Ya empezó. Para jugar, pide a la organización que te añada.",
  youAreDone: "Ya jugaste todas tus partidas.",
  youLeft: "Ya no participas en este torneo.",
  yourGames: "Tus partidas",
  beingPlayed: "En juego",
  standings: "Clasificación",
  columns: {
    rank: "Puesto",
    name: "Nombre",
    points: "Puntos",
    played: "Jugadas",
    games: "Partidas",
    left: "Se retiró",
  },
  round: (round) => `Ronda ${round}`,
  tieBreaks: {
    sonnebornBerger: ["S-B", "Desempate Sonneborn-Berger"],
    buchholz: ["Riv.", "Puntos de los rivales"],
  },
  marks: {
    going: "en juego",
    cancelled: "anulada",
    left: "se retiró",
    paused: "en pausa",
    absent: "aún no está",
    yes: "sí",
  },
  sideways: "Desliza la tabla para ver cada partida →",
  legend: {
    points: "2 es victoria, 1 tablas, 0 derrota",
    going: "• en juego",
    cancelled: "× anulada",
    ruled: "* decidida por la organización, o por incomparecencia",
    walkover: "+ y − ganada y perdida por retirada",
    bye: "+ descanso",
    opponent: "el número pequeño es el puesto del rival",
  },
  pairings: (round) => `Las partidas de la ronda ${round}`,
  season: {
    edition: (number) => `Edición ${number}`,
    next: "Crear la siguiente edición",
    nextHint:
      "La siguiente edición tendrá a las mismas personas, con sus mismos enlaces. Puedes quitar o añadir a quien quieras antes de empezar.",
    latest: "Ir a la última edición",
    title: "Clasificación de la temporada",
    total: "Suma",
    missing: (number) => `No se pudo leer la edición ${number}, así que no se cuenta.`,
  },
  withdrew: (name) => `${name} dejó el torneo.`,
  reissued: (name, times, when) =>
    `La organización dio un enlace nuevo a ${name} ${when}${times > 1 ? ` (van ${times})` : ""}.`,

  saveLink: "Tu enlace a este torneo",

  returnAsked: "alguien pide volver a entrar",
  saveOrganiserLink: "El enlace de la organización",
  organiserLink: "El enlace privado de la organización",
  organiserLinkOpens:
    "Dáselo solo a quien vaya a dirigir este torneo contigo. No permite mover por nadie ni leer sus mensajes.",
  publicLink: "El enlace para todo el mundo",
  about: "Cómo funciona",
  formatRules: {
    "round-robin": [
      "Se desempata por Sonneborn-Berger (S-B: los puntos de los rivales a los que ganaste y la mitad de aquellos con los que empataste) y después por las partidas entre los empatados.",
      "Una partida empieza en cuanto dos personas que aún deben enfrentarse tienen hueco.",
      "Quien deja el torneo, por decisión propia o de la organización, conserva sus resultados y pierde las demás partidas, empezadas o no.",
    ],
    swiss: [
      "Se desempata por la suma de los puntos de tus rivales (Riv.) y después por Sonneborn-Berger.",
      "Cada ronda empieza cuando termina la anterior. Se enfrentan, si se puede, quienes tienen los mismos puntos; nadie repite rival, y descansar cuenta como victoria.",
      "Quien se retira conserva sus resultados y pierde la partida que tenga en juego.",
    ],
    arena: [
      "Se desempata por Sonneborn-Berger (S-B: los puntos de los rivales a los que ganaste y la mitad de aquellos con los que empataste).",
      "Quien termina juega con alguien de puntuación parecida. Quienes acaban de enfrentarse esperan un momento a otro rival.",
      "Al acabarse el tiempo no empieza ninguna partida, y la organización resuelve las que queden.",
    ],
  },
  rules: [
    "No corre el plazo de quien nunca ha usado su enlace.",
    "La organización puede decidir cualquier partida, y la clasificación lo señala.",
    "Si pierdes tus partidas, abre una de ellas y pulsa tu nombre.",
  ],
  downloads: "Descargar",
  pdn: "Todas las partidas (PDN)",
  csv: "La clasificación (CSV)",

  manage: {
    title: "Gestionar el torneo",
    back: (name) => `Volver a ${name}`,
    names: "Nombres que añadir: escríbelos o pega una lista. Tendrás un enlace para entregar a cada persona",
    check: "Revisar los nombres",
    add: "Añadirlos",
    preview: {
      title: "¿Añadir estos nombres?",
      label: "Uno por línea, tal como lo verá todo el mundo",
      doubtful: "Puede ser una persona o dos. Si son dos, pon cada una en su línea.",
      leftOut: "Queda fuera",
      line: (line) => `Línea ${line}`,
      why: { heading: "un encabezado", email: "una dirección", other: "no parece un nombre" },
      more: (count) => `Y ${count} más.`,
    },
    rename: "Nombre",
    pause: "No emparejar por ahora",
    resume: "Emparejar: está aquí",
    chatOff: "Desactivar los mensajes",
    chatOn: "Activar los mensajes",
    entrants: "Participantes",
    unused: "enlace sin usar",
    withdrawn: "dejó el torneo",
    linkOf: (name) => `El enlace solo para ${name}`,
    sheet: "Enlaces para imprimir",
    howToPrint: "Imprime esta página y recórtala. Cada enlace desaparece de la hoja en cuanto se usa.",
    slip: "Escanéalo para jugar. Es solo tuyo: no lo compartas.",
    going: "Partidas en juego",
    finished: "Corregir una partida terminada",
    begun: (when) => `empezó ${when}`,
  },
  results: {
    title: "Anotar resultados",
    text: "Para partidas en tableros de verdad, o que no se van a terminar aquí. Cada uno figura como decisión tuya, y puedes corregirlo.",
    verdicts: "Resolver las partidas sin terminar",
    verdictsText:
      "En cada una está marcado el veredicto de la máquina. Acéptalos todos, o cambia antes los que quieras.",
    none: "No hay ninguna partida en juego.",
    leave: "Que sigan",
    save: "Guardar los resultados",
    accept: "Aceptar estos resultados",
    wins: (name) => `Gana ${name}`,
    draw: "Tablas",
    forfeits: (name) => `${name} no jugó, y pierde`,
    void: "Anulada: no suma nadie",
    ahead: (name) => `${name} lleva ventaja.`,
    even: "Está igualada.",
    one: "Decidir esta partida",
    oneText: "La clasificación y la partida dirán que lo decidiste tú. Puedes corregirlo después.",
    rule: "Guardar la decisión",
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
      ask: (started, walkovers) => ({
        title: "¿Retirarte del torneo?",
        text: started
          ? `Tus resultados siguen en la clasificación. Pierdes ${walkovers ? "las demás partidas, empezadas o no" : "la partida que tengas en juego"}. No se puede deshacer.`
          : "Tu nombre sale de la lista. Puedes volver a inscribirte hasta que empiece.",
        yes: "Sí, me retiro",
        no: "Seguir en el torneo",
      }),
    },
    remove: {
      link: "Quitar del torneo",
      ask: (name, started, walkovers) => ({
        title: `¿Quitar a ${name}?`,
        text: started
          ? `Sus resultados siguen en la clasificación. Pierde ${walkovers ? "las demás partidas, empezadas o no" : "la partida que tenga en juego"}. No se puede deshacer.`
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
    strike: {
      link: "Se añadió por error",
      ask: (name) => ({
        title: `¿Se añadió a ${name} por error?`,
        text: "Su fila desaparece de la clasificación, y sus partidas no cuentan para nadie, terminadas o no. No se puede deshacer.",
        yes: "Sí, quitar",
        no: "Que siga",
      }),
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
  tournament_full: ({ limit }) => `En un torneo de este tipo caben ${limit} participantes.`,
  too_few_entrants: ({ limit }) => `Para empezar hacen falta al menos ${limit} participantes.`,
  name_erased: () => "Borró su nombre, así que no se puede cambiar.",
  game_decided: () => "Esa partida terminó mientras tanto, y conserva su resultado. Aún puedes corregirlo.",
  season_full: ({ limit }) => `Una temporada tiene ${limit} ediciones como máximo. Crea otro torneo.`,
  no_names: () => "No hay ningún nombre en esa lista. Pon uno en cada línea.",
  line_too_long: ({ line, text }) => `La línea ${line}, «${text}», es demasiado larga para ser un nombre.`,
  line_repeated: ({ line, text }) =>
    `Línea ${line}: «${text}» está dos veces en la lista. Distínguelos o quita uno.`,
  line_entered: ({ line, text }) =>
    `Línea ${line}: «${text}» ya está en el torneo. Quita esa línea, o añade una inicial.`,
  line_has_address: ({ line }) =>
    `La línea ${line} tiene una dirección de correo, y la vería todo el mundo. Deja solo el nombre.`,
  entries_closed: () => "El torneo ya empezó. Pide a la organización que te añada.",
  tournament_over: () => "El torneo ya terminó.",
};
