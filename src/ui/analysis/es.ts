import { BANDOS } from "../board/es.ts";
import { capitalized } from "../phrases.ts";
import type { Texts } from "../texts.ts";

export const analysis: Texts["analysis"] = {
  basedOn: (title) => `A partir de ${title}`,
  inVariation: (title) => `${title} · variante`,
  ofMatch: (players) => `Análisis: ${players}`,
  opening: ({ name, number }) =>
    capitalized([name, number && `apertura de tres jugadas n.º ${number}`].filter(Boolean).join(" · ")),

  variation: "Variante",
  mainLine: "Línea principal",
  tools: { ask: "Mejor jugada", promote: "Subir variante", delete: "Borrar jugada" },
  deleted: "Se borró la jugada, con las que la seguían.",
  comment: "Comentario",
  commentOn: (move) => `Comentario a ${move ?? "la posición inicial"}`,
  mark: "Signo de la jugada",
  noMark: "Sin signo",
  marks: ["Buena", "Error", "Brillante", "Error grave", "Interesante", "Dudosa"],
  save: "Guardar",

  best: (move) => `La mejor jugada es ${move}.`,
  bestLine: (line) => `Mejor continuación: ${line.join(", ")}.`,
  addLine: "Añadir la línea",
  even: "La partida está igualada.",
  ahead: (side, men) => `Las ${BANDOS[side]} están mejor (+${men.replace(".", ",")}).`,
  wins: (side, moves) => `Las ${BANDOS[side]} ganan ${moves ? `en ${moves}` : "por fuerza"}.`,
  drawn: "Con el mejor juego son tablas.",
  review: "Revisar la partida",
  backToBoard: "Volver al tablero",

  howToPlan:
    "Haz la próxima jugada de tu rival y tu respuesta, y podrás guardarlas como jugadas programadas.",
  savePlan: "Guardar como jugadas programadas",

  playFromHere: "Jugar desde esta posición",
  share: "Exportar o insertar",
  picture: "Imagen",
  embed: "Insertar en tu sitio web",
};
