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
  findBetter: "Encuentra la mejor jugada",
};
