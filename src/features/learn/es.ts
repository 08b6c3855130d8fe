import { anyOf, BANDOS } from "../../ui/board/es.ts";
import type { Texts } from "../../ui/texts.ts";
import { MOVES_TO_HOLD } from "./domain/endings.ts";

export const puzzles: Texts["puzzles"] = {
  title: "Problemas",
  daily: "Problema del día",
  numbered: (id) => `Problema ${id}`,
  difficulty: (difficulty) => `dificultad ${difficulty} de 5`,
  progress: (level, solved) => `Tu nivel: ${level} · A la primera: ${solved}`,
  task: (side) => `Juegan las ${BANDOS[side]} y ganan`,
  aim: "Solo gana una jugada. Basta con quedar con una ficha de más.",
  right: "Bien. Sigue",
  wrong: "Así no se gana",
  answered: "La respuesta de tu rival está en el tablero.",
  tryAnother: "Prueba otra jugada.",
  solved: "¡Resuelto!",
  shown: "Esa es la solución",
  hintIs: (piece) => `Mueve ${piece ? anyOf([piece]) : "la ficha del aro azul"}.`,
  solutionIs: (line) => `Sigue la línea azul: ${line.join(", ")}.`,
  idle: { wrong: "Pulsa «Repetir» para hacer otra jugada.", solved: "Este ya está resuelto." },
  controls: {
    hint: "Pista",
    solution: "Solución",
    again: "Repetir",
    restart: "Reiniciar",
    analyse: "Analizar",
    next: "Siguiente",
  },
  themes: {
    "two-for-one": {
      clue: "Entrega una ficha para comer dos.",
      solved: "Dos por una: al obligar a comer, te quedaron dos fichas en fila.",
    },
    breeches: {
      clue: "Una dama cabe entre dos fichas.",
      solved: "Los calzones: tu dama se metió entre dos fichas, y solo una podía escapar.",
    },
    "in-and-out": {
      clue: "Al coronar se acaba el turno.",
      solved:
        "Entrada y salida: la coronación te dio una jugada libre, y la nueva dama tuvo que salir comiendo.",
    },
    shot: {
      clue: "Tu rival tiene que comer lo que le des.",
      solved: "Una combinación: obligando a comer, pusiste las fichas donde querías.",
    },
    trap: {
      clue: "No hace falta entregar nada.",
      solved: "Una encerrona: no había forma de salvar todas las fichas.",
    },
  },
  mistake: {
    title: "Encuentra la mejor jugada",
    numbered: (number, count) => `Tu error ${number} de ${count}`,
    played: (number, move) => `En la jugada ${number} hiciste ${move}.`,
    same: "Eso fue lo que jugaste",
    other: "Hay una mejor",
    solved: (better, played) => `${better} es mejor que ${played}.`,
  },
};

export const endings: Texts["endings"] = {
  title: "Finales clásicos",
  intro:
    "Muchas partidas acaban en una de estas cuatro posiciones. Lee el método y luego juégala contra la máquina en su nivel más alto. Llevas las negras, y puedes pedir pistas y deshacer jugadas.",
  goals: { win: "Objetivo: ganar.", draw: `Objetivo: tablas tras ${MOVES_TO_HOLD} jugadas.` },
  reached: "¡Objetivo cumplido!",
  missed: "Objetivo no cumplido.",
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
