import type { Texts } from "../../ui/texts.ts";

export const warnings: Texts["warnings"] = {
  passed_over: (text) => `Se pasó por alto «${text}».`,
  prose_as_comment: (text) => `«${text}» se leyó como un comentario.`,
  footnote: (text) => `La nota «${text}» se leyó como comentario de la jugada que lleva su llamada.`,
  footnote_unplaced: (text) => `La nota «${text}» no señala ninguna jugada, así que se puso tras la última.`,
  footnote_missing: (text) => `No se encontró la nota de la llamada «${text}».`,
  turn_assumed: (fen) =>
    `La posición no dice a quién le toca. Se supuso que juegan las ${fen[0] === "B" ? "rojas" : "negras"}.`,
  loose_moves: (text) => `Los números como «${text}» se leyeron como jugadas.`,
  columns: () => "Las jugadas se leyeron por columnas, de arriba abajo.",
  variation_illegal: (text) =>
    `Una variante no se puede jugar a partir de «${text}». Esa parte se guardó como comentario.`,
  results_differ: (text) =>
    `Las jugadas terminan con un resultado distinto al de la etiqueta. Vale el de la etiqueta, ${text}.`,
  tag_cut: (name) => `La etiqueta ${name} es demasiado larga y se recortó.`,
  too_annotated: (text) => `La partida tiene demasiadas notas. Se pasaron por alto a partir de «${text}».`,
  more_warnings: () => "Hay más avisos a partir de aquí.",
};
