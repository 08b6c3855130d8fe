import { anyOf } from "../board/es.ts";
import type * as en from "./en.ts";

export const solver: typeof en.solver = {
  right: "Bien. Sigue",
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
  reasons: {
    taken: (piece) => `Así se pueden comer ${anyOf([piece])}.`,
    "double-jump": (count) => `Así se pueden comer ${count} piezas de una vez.`,
    more: (count) => `Otro salto habría comido ${count}.`,
    missed: (king) => `Otra jugada habría ganado una ${king ? "pieza" : "ficha"}.`,
    "two-for-one": "Esto permite un dos por una.",
    breeches: "Esto deja que una dama se meta entre dos piezas.",
    shot: "Esto permite una entrega que gana una pieza.",
    threat: "Esto permite un ataque que gana una pieza.",
    crowned: "Esto deja pasar una ficha a coronar.",
  },
  lesson: "La lección sobre esto",
  findBetter: "Encuentra la mejor jugada",
};
