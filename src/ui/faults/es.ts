import type { Variant } from "../../checkers/pdn/record.ts";
import type { SharedFault } from "../../platform/faults.ts";
import { anyOf, BANDOS } from "../board/es.ts";
import { type FaultTexts, listOf } from "../phrases.ts";
import { timeLeft } from "../time.ts";

const VARIANTS: Readonly<Record<Variant, string>> = {
  international: "internacionales",
  italian: "italianas",
  pool: "pool",
  spanish: "españolas",
  russian: "rusas",
  brazilian: "brasileñas",
  canadian: "canadienses",
  portuguese: "portuguesas",
  czech: "checas",
  turkish: "turcas",
  thai: "tailandesas",
  frisian: "frisonas",
  spantsiretti: "spantsiretti",
  unknown: "de otro tipo",
};

export const faults: FaultTexts<SharedFault> = {
  several_moves: () => "Escribe las jugadas de una en una.",
  unreadable_move: () => "Eso no parece una jugada. Escribe sus casillas, por ejemplo 11-15.",
  no_such_square: ({ square }) => `No existe la casilla ${square}: van del 1 al 32.`,
  empty_square: ({ square }) => `No hay ninguna ficha en la casilla ${square}.`,
  not_your_piece: ({ square }) => `La ficha de la casilla ${square} es del otro bando.`,
  square_taken: ({ square }) => `La casilla ${square} está ocupada.`,
  man_backwards: ({ square }) =>
    `La ficha de la casilla ${square} no puede retroceder. Eso solo lo hacen las damas.`,
  crowning_ends_turn: ({ square }) => `La ficha corona en la casilla ${square}, y ahí se acaba el turno.`,
  unreachable: ({ from, to }) => `La ficha de la casilla ${from} no puede ir así a la ${to}.`,
  must_jump: ({ jumpers }) => `Tienes que comer con ${anyOf(jumpers)}.`,
  incomplete_jump: ({ routes }) => `Hay que seguir comiendo: ${listOf(routes, "o")}.`,
  ambiguous_move: ({ routes }) => `Puede ser ${listOf(routes, "o")}. Indica todas las casillas.`,
  in_line: ({ ply, move }) => `La jugada n.º ${ply} de la lista, «${move}», no es válida.`,

  fen_unreadable: () => "Eso no parece un FEN. Se escribe así: B:W18,K22:B1-3,K10.",
  fen_turn_unknown: () =>
    "El FEN no dice a quién le toca. Empiézalo con B para las rojas o con W para las negras.",
  fen_square_range: ({ square }) => `La casilla ${square} no existe: van del 1 al 32.`,
  fen_square_twice: ({ square }) => `La casilla ${square} aparece dos veces.`,
  fen_too_many: ({ side }) => `Las ${BANDOS[side]} tienen más de doce fichas.`,
  fen_uncrowned: ({ square }) =>
    `La ficha de la casilla ${square} está en la última fila sin coronar. Tiene que ser dama.`,
  fen_empty: () => "No hay ninguna ficha en el tablero.",

  pdn_no_game: () =>
    "No se encontró ninguna partida. Elige un archivo PDN o pega jugadas como 1. 11-15 23-19.",
  pdn_not_text: () => "Esto no es un archivo PDN. Elige uno que tenga las partidas como texto sin formato.",
  pdn_too_large: () => "El archivo pesa más de 4 MB. Divídelo e importa cada parte.",
  pdn_too_many_games: ({ limit }) =>
    `El archivo tiene más de ${limit} partidas. Divídelo e importa cada parte.`,
  pdn_too_deep: ({ limit, line }) => `En la línea ${line} hay más de ${limit} variantes, una dentro de otra.`,
  pdn_other_variant: ({ gameType, variant }) =>
    `Son damas ${VARIANTS[variant]} (GameType ${gameType}). Aquí solo se abren damas inglesas, GameType 21.`,
  pdn_maybe_other_variant: () =>
    "Puede que sea otro tipo de damas: sus casillas o su primera jugada no encajan con las damas inglesas.",
  pdn_unclosed_comment: () => "Un comentario se abre con { y no se cierra.",
  pdn_unclosed_variation: () => "Una variante se abre con ( y no se cierra.",
  pdn_move_after_result: () => "Hay más jugadas después del resultado.",
  tree_full: () => "Eso no cabe en el tablero. Borra antes una variante o un comentario.",
  tree_unreadable: () => "Esta dirección está dañada o cortada, y solo se puede leer parte de su partida.",
  pdn_too_long: ({ limit }) => `La partida tiene más de ${limit} jugadas entre los dos bandos.`,
  pdn_too_many_tags: ({ limit }) => `La partida tiene más de ${limit} etiquetas.`,

  stale_version: () => "El tablero cambió desde la última vez que lo viste. Míralo de nuevo antes de seguir.",

  too_many_devices: ({ limit }) =>
    `Este enlace está abierto en ${limit} navegadores. Anúlalo desde uno de ellos para empezar de cero.`,

  returns_closed: () =>
    "Este puesto ya no admite peticiones. Abre tu enlace, o sigue en una copia de la partida.",
  too_many_returns: () =>
    "Hoy ya se pidió demasiadas veces este puesto. Abre tu enlace, o vuelve a pedirlo mañana.",
  no_such_return: () => "Esa petición ya tiene respuesta, o caducó.",

  name_empty: () => "Falta el nombre.",

  bad_body: () => "No se puede leer el cuerpo de la petición. La API espera un objeto JSON.",
  bad_field: ({ field, expected }) =>
    `El campo «${field}» falta o no es válido${expected ? `: se esperaba ${expected}` : ""}.`,
  name_too_long: ({ limit }) => `El nombre puede tener hasta ${limit} caracteres.`,
  body_too_large: ({ limit }) => `La petición pesa más de ${limit / 1024} KB.`,
  needs_cookies: () =>
    "Para esto hacen falta cookies, y este navegador no envió ninguna. Sin ellas, juega con el enlace personal de cada partida.",
  cross_site: () => "La petición venía de otro sitio, así que se rechazó.",
  no_key: () => "Hace falta la clave de un jugador, enviada como «Authorization: Bearer CLAVE».",
  no_such_page: () => "No hay ninguna página en esta dirección.",
  no_such_seat: () =>
    "Este enlace personal no abre ninguna partida. Puede que esté incompleto o que lo hayan anulado.",
  rate_limited: () => "Son demasiadas peticiones en poco tiempo. Vuelve a intentarlo en un minuto.",
  quota_spent: ({ wait }) =>
    `Este sitio agotó lo que su proveedor le permite en un día. Volverá a medianoche UTC (${timeLeft("es", wait)}). Tus partidas están a salvo, y nadie pierde por tiempo mientras tanto.`,
  server_error: () => "El error es nuestro. Tus partidas están a salvo; vuelve a intentarlo en un momento.",
};
