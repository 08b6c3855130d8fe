import { BANDOS } from "../../ui/board/es.ts";
import type { FaultTexts } from "../../ui/phrases.ts";
import type * as en from "./en.ts";
import type { StudyFault } from "./faults.ts";

const games = (count: number): string => `${count} ${count === 1 ? "partida" : "partidas"}`;
const AIMS = { win: " y ganan", draw: " y hacen tablas", lose: " y pierden" };

export const studies: typeof en.studies = {
  index: {
    begin: "Para empezar",
    board: "Prueba jugadas de los dos bandos y consulta a la máquina.",
    openings: "Aperturas",
    openingsText: "Las 156 aperturas de tres jugadas, con diagramas.",
    import: "Abre un archivo PDN o pega las jugadas de una partida.",
  },
  mine: "Estudios",
  untitled: "Estudio sin nombre",
  name: "Nombre del estudio",
  copyOf: (name) => `Copia de ${name || "un estudio"}`,
  count: (count) => `${games(count)}.`,
  found: (count, all) => `${count === 1 ? "Se encontró" : "Se encontraron"} ${count} de ${games(all)}.`,
  trouble: (errors, warned) =>
    `${[errors > 0 && `${errors} con errores`, warned > 0 && `${warned} con avisos`].filter(Boolean).join(", ")}.`,
  colours: "Algunos libros llaman «negras» a las rojas.",
  print: "Imprimir",
  howToPrint: "Imprime esta página con tu navegador.",
  expires: (days) =>
    `Nadie ha guardado este estudio, así que se borrará en ${days === 7 ? "una semana" : days === 1 ? "un día" : `${days} días`}.`,
  copyToKeep: "Para conservarlo, haz una copia.",
  keep: "Guardarlo",
  add: "Añadir partidas",
  download: "Descargar (PDN)",
  copy: "Hacer una copia",
  share: "Compartir o insertar",
  publicLink: "Cualquiera con este enlace puede leerlo y copiarlo",
  own: "Nombre y enlace personal",
  personalLink: "Tu enlace personal. Quien lo tenga puede cambiar el estudio",

  searchFor: "Jugador, torneo, apertura, primeras jugadas o FEN",
  search: "Buscar",
  anyResult: "Cualquier resultado",
  result: (result) =>
    ({
      "1-0": "Ganaron las rojas (1-0)",
      "0-1": `Ganaron las ${BANDOS.black} (0-1)`,
      "1/2-1/2": "Tablas",
      "0-0": "Doble incomparecencia",
      "*": "Sin resultado",
    })[result],
  withTrouble: "Con errores o avisos",
  pages: "Páginas",
  games: "Ver todas",
  previous: "Anterior",
  next: "Siguiente",
  nthOf: (place, count) => `${place} de ${count}`,

  game: (number) => `Partida ${number}`,
  moves: (count) => (count === 0 ? "posición" : `${count} ${count === 1 ? "jugada" : "jugadas"}`),
  about: "Datos de la partida",
  tags: {
    Event: "Torneo",
    Date: "Fecha",
    Result: "Resultado",
  },
  at: (line, move) => `Línea ${line}${move === null ? "" : `, en «${move}»`}:`,
  opensPartly: "Se abre hasta la última jugada válida.",
  mend: "Corregirla en el editor",

  goal: (side, aim) => `Juegan las ${BANDOS[side]}${aim ? AIMS[aim] : ""}`,
  isProblem: "Es un problema: ocultar sus jugadas a quien lo resuelve",
  deleted: (move) => `Se borró ${move}, con lo que la seguía.`,
  states: {
    reading: "Lectura: no se cambia nada.",
    editing: "Edición: tus jugadas se guardan en el estudio.",
    edit: "Editar",
    done: "Listo",
    solve: "Resolverlo",
    read: "Leer la solución",
    analyse: "Analizar",
    atEnd: "La partida termina aquí, así que las jugadas siguientes son una variante.",
    enter: "Anotar jugadas de la partida",
    entering: "Las jugadas tras la última se añaden a la partida.",
    stopEntering: "Parar",
  },
  solving: {
    moved: (side) => `Las ${BANDOS[side]} ya hicieron la primera jugada.`,
    you: (side) => `Llevas las ${BANDOS[side]}. No se guarda nada en el estudio.`,
    done: "resuelto",
    unsure: "La máquina duda",
    notThat: "Esa no",
    wrong: {
      author: "No es la jugada del autor.",
      proof: "El objetivo se ha escapado.",
      opinion: "La máquina no ve cómo lograr el objetivo tras esa jugada.",
      none: "La máquina no está segura.",
      refutation: "La máquina ha demostrado que ninguna jugada lo consigue.",
    },
    solved: {
      author: "Es la solución del autor, o una igual de buena.",
      proof: "Objetivo cumplido: la máquina lo ha demostrado.",
      opinion: "La máquina cree que el objetivo está cumplido.",
      none: "La máquina no está segura.",
      refutation: "Objetivo cumplido.",
    },
  },

  saving:
    "Un estudio es una colección de partidas que puedes comentar y compartir. Los tuyos están en tu página de inicio.",
  create: "Nuevo estudio",
  existing: "O uno que ya tienes",
  addTo: "Añadir",

  importing: {
    intro: "Abre una partida o una colección entera, de hasta 4 MB, como un estudio con su propio enlace.",
    more: "Se añaden al final del estudio.",
    file: "Un archivo PDN",
    text: "O pega su texto",
    submit: "Importar",
    unstored: "No se guardó nada, pero cada partida de abajo se abre en el tablero de análisis.",
  },

  questions: {
    claim: {
      title: "¿Abrir este estudio como tuyo?",
      text: (name) =>
        `Este es el enlace personal de «${name}». Permite cambiar el estudio desde este navegador.`,
      yes: "Sí, abrirlo",
      no: "Solo leerlo",
    },
    void: {
      link: "Anular el enlace personal",
      title: "¿Anular el enlace personal?",
      text: "El enlace anterior deja de funcionar, y quien lo abrió ya no podrá cambiar el estudio. Quien lo creó sí podrá. Recibirás uno nuevo.",
      yes: "Sí, crear otro enlace",
      no: "Dejarlo",
    },
    delete: {
      link: "Borrar el estudio",
      title: "¿Borrar este estudio?",
      text: "Sus partidas y sus notas se borran para siempre, y sus enlaces dejan de funcionar.",
      yes: "Sí, borrarlo",
      no: "Dejarlo",
    },
    remove: {
      link: "Quitar esta partida",
      title: "¿Quitar esta partida del estudio?",
      text: "Sus jugadas y sus notas se borran para siempre.",
      yes: "Sí, quitarla",
      no: "Dejarla",
    },
  },
};

export const warnings: typeof en.warnings = {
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

export const faults: FaultTexts<StudyFault> = {
  no_such_study: () =>
    "No existe ese estudio. Comprueba que el enlace esté completo. Los que nadie guarda se borran a la semana.",
  no_such_study_game: () => "El estudio no tiene esa partida. Puede que la hayan quitado.",
  no_such_study_link: () =>
    "Este enlace personal no funciona. Puede que esté incompleto o que se haya anulado.",
  not_your_study: () =>
    "Este estudio solo puede cambiarlo quien lo creó. Haz una copia o abre tu enlace personal.",
  study_full: () => "Eso no cabe en un estudio, que admite 10 000 partidas y 8 MB.",
  study_day_full: () =>
    "Desde tu dirección ya se añadió a los estudios todo lo que se permite en un día. Mañana habrá sitio.",
  study_site_full: () => "En este sitio no caben más estudios. Las partidas siguen como siempre.",
  too_many_studies: ({ limit }) => `Ya guardas ${limit} estudios. Borra uno antes.`,
};
