import { BANDOS } from "../../ui/board/es.ts";
import { capitalized } from "../../ui/phrases.ts";
import type * as en from "./en.ts";

export const setup: typeof en.setup = {
  analyse: "Analizar esta posición",
  setUp: "Preparar otra posición",
  pasteFen: "Pega un FEN",
  load: "Cargar",
  editor: {
    title: "Colocar fichas",
    brush: "Toca una casilla para poner esta ficha, y otra vez para quitarla",
    put: (square) => `Poner o quitar en ${square}`,
    turn: (side) => `Juegan las ${BANDOS[side]}.`,
    swapTurn: "Cambiar el turno",
    clear: "Vaciar el tablero",
    start: "Posición inicial",
  },
};

export const openings: typeof en.openings = {
  title: "Las aperturas de tres jugadas",
  intro:
    "Las 156 que se sortean en los torneos, con los números de la federación y el juicio de la máquina, en fichas. Pulsa un diagrama para analizarla, o juégala con alguien.",
  even: "Igualada",
  edge: (side, men) => `${capitalized(BANDOS[side])} +${men.replace(".", ",")}`,
  play: "Jugarla",
};
