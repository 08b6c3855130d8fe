import { BANDOS } from "../board/es.ts";
import { capitalized } from "../phrases.ts";
import type * as en from "./en.ts";

export const analysis: typeof en.analysis = {
  basedOn: (title) => `A partir de ${title}`,
  copyOf: (title) => `Probando jugadas: ${title}`,
  unsaved: "Nada de esto se guarda en el estudio.",
  backToStudy: "Volver al estudio",
  inVariation: (title) => `${title} · variante`,
  opening: ({ name, number }) =>
    capitalized([name, number && `apertura de tres jugadas n.º ${number}`].filter(Boolean).join(" · ")),

  variation: "Variante",
  mainLine: "Línea principal",
  tools: { ask: "Máquina", explore: "Explorador", promote: "Subir variante", delete: "Borrar jugada" },
  deleted: "Se borró la jugada, con las que la seguían.",
  comment: "Comentario",
  commentOn: (move) => `Comentario a ${move ?? "la posición inicial"}`,
  mark: "Signo de la jugada",
  noMark: "Sin signo",
  marks: ["Buena", "Error", "Brillante", "Error grave", "Interesante", "Dudosa"],

  best: (move) => `La mejor jugada es ${move}.`,
  scoresFor: (side) => `Las mejores jugadas de las ${BANDOS[side]}, valoradas en fichas.`,
  score: (men) => men.replace(".", ","),
  outcomes: { win: "Gana", draw: "Tablas", loss: "Pierde" },
  addLine: "Añadir",
  tryLine: "Probar",
  longer: "Pensar más",
  explorer: {
    source: "De qué partidas",
    mine: "Mis partidas terminadas",
    thisStudy: "El estudio que estoy leyendo",
    untitled: "Estudio sin nombre",
    look: "Ver",
    reached: (count) =>
      count === 0
        ? "Ninguna partida llega a esta posición."
        : `${count} ${count === 1 ? "partida llega" : "partidas llegan"} a esta posición.`,
    move: "Jugada",
    games: "Partidas",
    draws: "Tablas",
    examples: "Las partidas",
    all: "Ver todas",
  },
  even: "La partida está igualada.",
  ahead: (side, men) => `Las ${BANDOS[side]} están mejor (+${men.replace(".", ",")}).`,
  wins: (side, moves) => `Las ${BANDOS[side]} ganan ${moves ? `en ${moves}` : "por fuerza"}.`,
  drawn: "Con el mejor juego son tablas.",
  backToBoard: "Volver al tablero",

  share: "Exportar o insertar",
  picture: "Imagen",
  embed: "Insertar en tu sitio web",
  download: "Descargar la partida (PDN)",
  fen: "Esta posición en FEN",
  reviewed: {
    chart: "Quién iba ganando",
    key: (you) =>
      `Por encima de la línea ${you === "red" ? "tienes ventaja tú" : "tienen ventaja las rojas"}; por debajo, ${you === "black" ? "tú" : `las ${BANDOS.black}`}. Los puntos marcan las peores jugadas.`,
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
  reviewGame: "Revisar la partida",
  review: "Revisión",
  saveToStudy: "Guardar en un estudio",
};
