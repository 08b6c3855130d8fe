import { BANDOS } from "../../ui/board/es.ts";
import type { Texts } from "../../ui/texts.ts";

export const study: Texts["study"] = {
  board: "Tablero de análisis",
  bothSides: "Mueves los dos bandos.",
  analyse: "Analizar esta posición",
  download: "Descargar la partida (PDN)",
  fen: "Esta posición en FEN",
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

  import: "Importar PDN",

  review: "Revisión",
  reviewed: {
    chart: "Quién iba ganando",
    key: (you) =>
      `Por encima de la línea ${you === "red" ? "tienes ventaja tú" : "tienen ventaja las rojas"}; por debajo, ${you === "black" ? "tú" : "las negras"}. Los puntos marcan las peores jugadas.`,
    stretch: (first, last, leader, winning, yours) => {
      const moves = first === last ? `Jugada ${first}` : `Jugadas ${first} a ${last}`;
      if (!leader) return `${moves}: igualdad.`;
      return `${moves}: ${winning ? "victoria forzada" : "ventaja"} ${yours ? "tuya" : `de las ${BANDOS[leader]}`}.`;
    },
    yourMistakes: "Tus peores jugadas",
    yourRoute: "En amarillo, la jugada que hiciste.",
    showAnswer: "Ver la respuesta",
    ending: (number) => `El final de la jugada ${number} está resuelto.`,
    mistakesOf: (name) => `Peores jugadas: ${name}`,
    routes: "En amarillo, la jugada que se hizo; en azul, la mejor.",
    move: (number) => `Jugada ${number}`,
    flawless: "No se encontró ningún error grave.",
    played: (number, move) => `Jugada ${number}: ${move}`,
    better: (move) => `Era mejor ${move}.`,
    punished: (move, line) => `${move} se castiga con ${line.join(", ")}.`,
  },
};
