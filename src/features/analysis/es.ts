import { BANDOS } from "../../ui/board/es.ts";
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
