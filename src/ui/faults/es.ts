import type { Variant } from "../../checkers/pdn/record.ts";
import { anyOf, BANDOS } from "../board/es.ts";
import { type FaultTexts, listOf } from "../phrases.ts";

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

export const faults: FaultTexts = {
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
  move_in_hand: () => "La jugada aún no está terminada.",
  ambiguous_move: ({ routes }) => `Puede ser ${listOf(routes, "o")}. Indica todas las casillas.`,
  in_line: ({ ply, move }) => `La jugada n.º ${ply} de la lista, «${move}», no es válida.`,
  line_past_end: () => "La lista de jugadas sigue cuando la partida ya terminó.",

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

  stale_version: () => "El tablero cambió desde la última vez que lo viste. Míralo de nuevo antes de seguir.",
  not_your_turn: () => "No es tu turno.",
  seat_taken: () => "Esta partida ya tiene sus dos jugadores. Puedes quedarte a mirar.",
  match_over: () => "La partida ya terminó.",
  no_offer: () => "Esa propuesta ya no está en pie. Puede que la hayan retirado.",
  no_opponent_yet: () => "Todavía no se ha unido nadie.",
  already_joined: () => "La partida ya empezó y no se puede cancelar. Puedes rendirte.",
  not_over_yet: () => "Para eso hay que esperar a que termine la partida.",
  was_cancelled: () => "Nadie se unió a esta partida, así que no hay revancha.",
  nothing_to_take_back: () => "No tienes ninguna jugada que deshacer.",
  no_clock: () => "Esta partida no tiene ningún plazo en curso.",
  own_clock: () => "Solo puedes dar tiempo cuando le toca a tu rival.",
  needs_two_people: () => "Eso es solo para partidas entre dos personas, cada una en su dispositivo.",
  no_hint: () => "Las pistas son solo para las partidas contra la máquina.",
  opening_and_position: () => "La apertura por sorteo parte de la posición inicial, sin FEN y sin jugadas.",
  plan_on_own_turn: () => "Te toca mover. Las jugadas se programan mientras esperas.",
  plan_unanswered: () => "Cada jugada de tu rival necesita tu respuesta.",
  plan_conflict: () => "Hay dos variantes con respuestas distintas a la misma jugada. Quita una.",

  offers_this_turn: ({ limit }) => `Solo puedes pedir lo mismo ${limit} veces mientras no cambie el tablero.`,
  offers_in_match: ({ limit }) => `Ya hiciste las ${limit} propuestas que permite una partida.`,
  too_many_messages: ({ limit }) => `Ya enviaste los ${limit} mensajes que permite una partida.`,
  too_many_plans: ({ limit }) => `Puedes guardar hasta ${limit} variantes. Quita alguna primero.`,
  plan_too_long: ({ limit }) => `Una variante puede tener hasta ${limit} jugadas.`,
  plan_edits: ({ limit }) => `Ya cambiaste tus variantes ${limit} veces, el máximo en una partida.`,
  too_many_devices: ({ limit }) =>
    `Tu acceso está abierto en ${limit} navegadores. Anula su enlace desde uno de ellos para empezar de cero.`,
  too_much_time: ({ limit }) => `El plazo no puede pasar de ${limit} días.`,
  holiday_too_long: ({ limit }) =>
    `En una partida puedes ausentarte ${limit} días en total, y no te quedan tantos.`,
  holiday_changes: ({ limit }) => `Ya cambiaste tu ausencia ${limit} veces, el máximo en una partida.`,
  holiday_in_past: () => "Elige un día que no haya pasado.",
  note_too_long: ({ limit }) => `Una nota puede tener como máximo ${limit} caracteres.`,
  too_many_matches: ({ limit }) => `Tienes ${limit} partidas en curso. Termina o cancela alguna primero.`,
  too_many_secrets: ({ limit }) =>
    `Un navegador puede reunir las partidas de hasta ${limit} dispositivos. Para las demás, usa sus enlaces personales.`,
  too_many_subscriptions: ({ limit }) =>
    `Los avisos ya están activos en ${limit} dispositivos. Desactívalos en alguno primero.`,
  too_many_sockets: ({ limit }) =>
    `Ya hay ${limit} personas siguiendo esta partida en directo. Recarga la página para ver las nuevas jugadas.`,

  no_such_tournament: () =>
    "Ese torneo no existe. Revisa que el enlace esté completo. Los torneos que no empiezan se borran a los 30 días.",
  no_such_entrant: () => "Esa persona no está en este torneo.",
  no_such_game: () => "Esa partida no es de este torneo.",
  not_organiser: () =>
    "Eso solo puede hacerlo quien organiza el torneo. Si eres tú, abre tu enlace de organización.",
  not_entrant: () => "Esa clave no es de este torneo. Puede que la hayan cambiado por otra.",
  name_empty: () => "Falta el nombre.",
  name_taken: ({ name }) =>
    `No puede haber dos participantes con el nombre «${name}». Añade un apellido o una inicial.`,
  tournament_full: ({ limit }) => `En un torneo caben ${limit} participantes.`,
  too_few_entrants: ({ limit }) => `Para empezar hacen falta al menos ${limit} participantes.`,
  entries_closed: () => "El torneo ya empezó. Pide a la organización que te añada.",
  tournament_over: () => "El torneo ya terminó.",
  not_in_tournament: () =>
    "Una partida de torneo no tiene revancha, y sus nombres son los de la clasificación.",

  bad_body: () => "No se puede leer el cuerpo de la petición. La API espera un objeto JSON.",
  bad_field: ({ field, expected }) =>
    `El campo «${field}» falta o no es válido${expected ? `: se esperaba ${expected}` : ""}.`,
  name_too_long: ({ limit }) => `El nombre puede tener hasta ${limit} caracteres.`,
  message_too_long: ({ limit }) => `Un mensaje puede tener hasta ${limit} caracteres.`,
  message_empty: () => "El mensaje está vacío.",
  body_too_large: ({ limit }) => `La petición pesa más de ${limit / 1024} KB.`,
  not_our_link: () => "Ese no es un enlace a una partida ni a un dispositivo de este sitio.",
  needs_cookies: () =>
    "Para esto hacen falta cookies, y este navegador no envió ninguna. Sin ellas, juega con el enlace personal de cada partida.",
  cross_site: () => "La petición venía de otro sitio, así que se rechazó.",
  no_key: () => "Hace falta la clave de un jugador, enviada como «Authorization: Bearer CLAVE».",
  not_your_seat: () => "Aquí no apareces como jugador de esta partida. Si lo eres, abre tu enlace personal.",
  no_such_page: () => "No hay ninguna página en esta dirección.",
  no_such_puzzle: ({ count }) => `Ese problema no existe: van del 1 al ${count}.`,
  no_such_match: () =>
    "Esa partida no existe. Revisa que el enlace esté completo. Las partidas que nadie usa se borran a los 30 días.",
  no_such_seat: () =>
    "Este enlace personal no abre ninguna partida. Puede que esté incompleto o que lo hayan anulado.",
  no_games: () => "Este navegador aún no tiene partidas.",
  bad_address: () => "Eso no parece una dirección de correo. Revísala y vuelve a intentarlo.",
  too_many_mails: () => "Se han pedido demasiados correos. Usa el último que llegó o inténtalo más tarde.",
  mail_expired: () => "El enlace de este correo caducó o se anuló. Pide otro.",
  link_expired: () => "Este enlace de vinculación ya se usó o caducó. Crea otro en Ajustes.",
  not_all_erased: () =>
    "No se pudo leer tu lista de partidas, así que no se borró todo. Prueba más tarde, o borra desde la página de cada partida.",
  rate_limited: () => "Son demasiadas peticiones en poco tiempo. Vuelve a intentarlo en un minuto.",
  server_error: () => "El error es nuestro. Tus partidas están a salvo; vuelve a intentarlo en un momento.",
};
