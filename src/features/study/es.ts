import { BANDOS } from "../../ui/board/es.ts";
import type { Texts } from "../../ui/texts.ts";

const games = (count: number): string => `${count} ${count === 1 ? "partida" : "partidas"}`;
const AIMS = { win: " y ganan", draw: " y hacen tablas", lose: " y pierden" };

export const studies: Texts["studies"] = {
  mine: "Estudios",
  untitled: "Estudio sin nombre",
  name: "Nombre del estudio",
  copyOf: (name) => `Copia de ${name || "un estudio"}`,
  count: (count) => `${games(count)}.`,
  found: (count, all) => `${count === 1 ? "Se encontró" : "Se encontraron"} ${count} de ${games(all)}.`,
  trouble: (errors, warned) =>
    `${[errors > 0 && `${errors} con errores`, warned > 0 && `${warned} con avisos`].filter(Boolean).join(", ")}.`,
  colours: "Las negras de los libros son nuestras rojas, y sus blancas, nuestras negras.",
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

  searchFor: "Jugador, torneo o apertura",
  search: "Buscar",
  result: "Resultado",
  anyResult: "Cualquier resultado",
  results: {
    "1-0": "Ganaron las rojas (1-0)",
    "0-1": "Ganaron las negras (0-1)",
    "1/2-1/2": "Tablas",
    "0-0": "Doble incomparecencia",
    "*": "Sin resultado",
    trouble: "Con errores o avisos",
  },
  pages: "Páginas",
  games: "Ver todas",
  previous: "Anterior",
  next: "Siguiente",
  nthOf: (place, count) => `${place} de ${count}`,

  game: (number) => `Partida ${number}`,
  moves: (count) => (count === 0 ? "posición" : `${count} ${count === 1 ? "jugada" : "jugadas"}`),
  about: "Datos de la partida",
  tags: {
    Black: "Rojas (Black en el archivo)",
    White: "Negras (White en el archivo)",
    Event: "Torneo",
    Date: "Fecha",
    Result: "Resultado",
  },
  at: (line, move) => `Línea ${line}${move === null ? "" : `, en «${move}»`}:`,
  opensPartly: "Se abre hasta la última jugada válida.",
  mend: "Corregirla en el editor",

  goal: (side, aim) => `Juegan las ${BANDOS[side]}${aim ? AIMS[aim] : ""}`,
  solving: { wrong: "Esa no es la jugada del autor. Prueba otra.", solved: "Resuelto." },
  showAnswer: "Ver la solución",
  askComputer: "Preguntar a la máquina",

  save: "Guardar en un estudio",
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
    unstored: (more) =>
      `No se guardó nada, pero cada partida de abajo se abre en el tablero de análisis.${more ? " Para ver las demás, envía el archivo otra vez." : ""}`,
    from: "Mostrar desde la partida número",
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
      text: "El enlace anterior deja de funcionar, y los demás navegadores que lo abrieron ya no podrán cambiar el estudio. Recibirás uno nuevo.",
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
