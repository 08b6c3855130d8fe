import { BANDOS } from "../../ui/board/es.ts";
import type { FaultTexts } from "../../ui/phrases.ts";
import { MOVES_TO_HOLD } from "./domain/endings.ts";
import type * as en from "./en.ts";
import type { LearnFault } from "./faults.ts";

export { lessons } from "./course/es.ts";

export const puzzles: typeof en.puzzles = {
  daily: "Problema del día",
  numbered: (id) => `Problema ${id}`,
  difficulty: (difficulty) => (difficulty === 0 ? "para empezar" : `dificultad ${difficulty} de 5`),
  progress: (level, solved) => `Tu nivel: ${level} · A la primera: ${solved}`,
  task: (side) => `Juegan las ${BANDOS[side]} y ganan`,
  aim: "Solo gana una jugada. Basta con quedar con una ficha de más.",
  wrong: "Así no se gana",
  themes: {
    "three-for-one": {
      name: "Tres por una",
      clue: "Un solo regalo pone tres fichas en fila.",
      solved: "Tres por una: al obligar a comer, te quedó toda una fila.",
    },
    "three-for-two": {
      name: "Tres por dos",
      clue: "No basta con un regalo.",
      solved: "Tres por dos: al obligar a comer dos veces, te quedaron tres en fila.",
    },
    crowning: {
      name: "Salto a la corona",
      clue: "Tu último salto acaba en la fila del fondo.",
      solved: "Tres por dos, y además una dama.",
    },
    exchange: {
      name: "Primero el cambio",
      clue: "Antes va un cambio.",
      solved: "El cambio sacó una ficha de su sitio.",
    },
    threat: {
      name: "La amenaza tranquila",
      clue: "Una de tus jugadas solo amenaza.",
      solved: "Una amenaza sin defensa remató la faena.",
    },
    long: {
      name: "El gran sacrificio",
      clue: "Entrega tres o más.",
      solved: "Entregaste tres o más, y recuperaste más.",
    },

    "two-for-one": {
      name: "Dos por una",
      clue: "Entrega una ficha para comer dos.",
      solved: "Dos por una: al obligar a comer, te quedaron dos fichas en fila.",
    },
    breeches: {
      name: "Los pantalones",
      clue: "Una dama cabe entre dos fichas.",
      solved: "Los pantalones: tu dama se metió entre dos fichas, y solo una podía escapar.",
    },
    "in-and-out": {
      name: "Entrada y salida",
      clue: "Al coronar se acaba el turno.",
      solved:
        "Entrada y salida: la coronación te dio una jugada libre, y la nueva dama tuvo que salir comiendo.",
    },
    shot: {
      name: "Otras combinaciones",
      clue: "Tu rival tiene que comer lo que le des.",
      solved: "Una combinación: obligando a comer, pusiste las fichas donde querías.",
    },
    trap: {
      name: "Encerronas",
      clue: "No hace falta entregar nada.",
      solved: "Una encerrona: no había forma de salvar todas las fichas.",
    },
  },
};

export const endings: typeof en.endings = {
  title: "Finales clásicos",
  intro:
    "Muchas partidas acaban en una de estas cuatro posiciones. Lee el método y luego juégala contra la máquina en su nivel más alto. Llevas las negras, y puedes pedir pistas y deshacer jugadas.",
  goals: { win: "Objetivo: ganar.", draw: `Objetivo: tablas tras ${MOVES_TO_HOLD} jugadas.` },
  reached: "¡Objetivo cumplido!",
  missed: "Objetivo no cumplido.",
  held: (moves) => `Llevas ${moves}.`,
  tooSoon: (moves) =>
    `Objetivo no cumplido: las tablas llegaron tras ${moves} de las ${MOVES_TO_HOLD} jugadas.`,
  again: "Intentarlo otra vez",
  method: "Método",
  next: "Siguiente final",
  play: "Jugarlo",
  example: "Ver un ejemplo",
  "two-kings": {
    title: "Dos damas contra una",
    text: [
      "Una dama solitaria solo está a salvo en una esquina doble, donde puede ir y venir entre dos casillas: la 28 y la 32, o la 1 y la 5. Síguela con tus dos damas, una al lado de la otra, hasta que llegue allí.",
      "Deja entonces una dama cerca, de guardia, y entra en la esquina con la otra. Como no caben las dos, la dama roja tiene que salir. Córtale el paso en la orilla, donde la comerás vaya adonde vaya.",
    ],
  },
  "three-kings": {
    title: "Tres damas contra dos",
    text: [
      "No intentes comer una dama gratis. Cambia una por una y quedarás con dos contra una, un final que ya sabes ganar.",
      "La defensa esconde una dama en cada esquina doble. Alinea las tres tuyas en las diagonales que unen esas esquinas, de modo que la del medio respalde a las otras dos. Luego entrega una dama donde puedas comer tú enseguida. Tu rival puede evitarlo en un extremo, pero no en los dos.",
    ],
  },
  "first-position": {
    title: "La primera posición",
    text: [
      "Hay igualdad de fichas, pero la roja sin coronar está atascada en la orilla y tú tienes la oposición: cuando las damas quedan frente a frente, son las rojas las que deben ceder.",
      "Entra en la esquina doble para echar a la dama roja, y mantén tu otra dama por las casillas 15 y 18, desde donde vigila a la ficha. Cada vez que la dama se queda sin casillas seguras, la ficha tiene que avanzar, hasta que estorba a su propia dama y cae una de las dos.",
      "No tengas prisa. Si permites un cambio, o dejas que la ficha corone a salvo, son tablas.",
    ],
  },
  "paynes-draw": {
    title: "Las tablas de Payne",
    text: [
      "Tienes una ficha menos y empiezan las rojas. Pero la ficha de la casilla 13 solo puede salir por la 17, y las rojas necesitan una tercera dama para ganar.",
      "Tu puesto es la casilla 22. Ten una dama en ella o a un paso, y la otra justo detrás, para que lo que llegue a la 17 tape a su propia ficha o se pueda comer. No permitas ningún cambio: te quedarías con una contra dos.",
      "Son tablas cuando una posición se da por tercera vez. También puedes aguantar y luego ofrecerlas.",
    ],
  },
};

export const rules: typeof en.rules = {
  title: "Cómo se juega",
  intro:
    "Las damas inglesas tienen seis reglas, cada una con un tablero para probarla. Juegas con las rojas.",
  variant: {
    title: "Ojo: son damas inglesas",
    text: "Si aprendiste con las damas españolas o las internacionales, ten en cuenta estas diferencias:",
    points: [
      "La dama no vuela: avanza y retrocede de casilla en casilla.",
      "Comer es obligatorio, pero no hace falta comer el mayor número de fichas: no hay ley de cantidad.",
      "No se puede soplar: si puedes comer, el tablero no te deja hacer otra cosa.",
      "Las fichas no comen hacia atrás; solo las damas.",
    ],
  },
  notYet: "Las negras todavía pueden mover. Prueba otra jugada.",
  again: "Repetir",
  extras: {
    title: "Opciones de una partida",
    points: [
      "Con tablas de torneo, también son tablas si una posición se da por tercera vez, o tras 40 jugadas de cada bando moviendo solo damas y sin comer.",
      "Con apertura por sorteo, las tres primeras jugadas salen al azar de entre las 156 aperturas de los torneos.",
      "Con plazo, pierde quien deja pasar el tiempo que tiene para mover.",
      "Las casillas negras se numeran del 1 al 32, desde el lado de las rojas. Un movimiento se anota 11-15, y una captura, 15x22.",
    ],
  },
  play: "Empezar una partida",
  course: "Seguir con el curso",
};

export const faults: FaultTexts<LearnFault> = {
  no_such_puzzle: ({ count }) => `Ese problema no existe: van del 1 al ${count}.`,
};

export const course: typeof en.course = {
  title: "Aprende a jugar a las damas",
  intro: "Lecciones cortas, cada una con unas pocas posiciones para jugar. Llevas las rojas.",
  chapters: {
    rules: "Las seis reglas",
    safety: "Cuida tus fichas",
    kings: "Las damas y el tablero",
    tricks: "Trucos para ganar piezas",
    endings: "Finales",
  },
  begin: "Empezar la primera lección",
  goOn: (title) => `Siguiente lección: ${title}`,
  done: "hecha",
  place: (title, number, count) => (count > 1 ? `${title} · ${number} de ${count}` : title),
  all: "Todas las lecciones",
  nextLesson: "Otra lección",
  wrong: "Esa no",
  worse: "Así les va mejor a las negras. Su respuesta está en el tablero.",
  slower: "Así también ganas, pero hay un camino más corto.",
  practice: "Práctica",
  todays: { done: "Hecho por hoy.", open: "El mismo para todo el mundo." },
  ownLevel: "Problemas de mi nivel",
  byTheme: "Problemas por tema",
  endingsDone: (count, all) => `${count} de ${all} conseguidos.`,
  computer: "Jugar contra la máquina",
  beaten: (level) => (level > 0 ? `Has ganado al nivel ${level}.` : "Empieza por el nivel 1."),
};
