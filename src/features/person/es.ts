import type { FaultTexts } from "../../ui/phrases.ts";
import type * as en from "./en.ts";
import type { PersonFault } from "./faults.ts";

export const privacy: typeof en.privacy = {
  contact: (contact) => `Para contactar con quien lleva este sitio: ${contact}`,
  intro:
    "Damas no tiene cuentas, publicidad ni rastreadores. Una cookie le dice quién eres, y otras guardan una copia de tus ajustes y quién más usa este navegador.",
  stored: {
    title: "Qué se guarda y por cuánto tiempo",
    matches: (days) =>
      `Las partidas: jugadas, nombres, mensajes y notas privadas. Cualquiera que tenga el enlace ve las jugadas y los nombres. Una partida a la que nadie se unió y en la que nadie movió se elimina a los ${days} días; las demás se conservan.`,
    tournaments:
      "Los torneos: su nombre, participantes y resultados, que ve cualquiera que tenga el enlace. Uno que no llega a empezar se elimina a los 30 días, salvo que sea otra edición de un torneo; los demás se conservan.",
    studies: (days) =>
      `Los estudios: sus partidas y comentarios, que puede leer cualquiera que tenga el enlace. Los que nadie guarda se borran a los ${days} días. Si otra persona guarda una partida en un estudio, esa copia es suya, con los nombres.`,
    browser:
      "Tú: tu enlace, nombre, ajustes y progreso, la lista de lo que es tuyo, con tus resultados y los nombres de tus rivales hasta que los borren, y tus suscripciones a notificaciones hasta que las desactives.",
    email:
      "Tu dirección de correo, si la das, hasta que la quites. Se elimina a más tardar un día después, y ningún otro jugador la ve.",
    address:
      "Tu dirección IP, solo en los contadores que limitan las peticiones. Nunca se guarda con una partida.",
  },
  erasing: {
    title: "Cómo borrarlo",
    text: "Al borrar se quitan tu nombre, tus mensajes y tus notas de todas tus partidas, torneos y estudios. Las jugadas y tus accesos se quedan. Desde la página de una partida puedes borrar solo en ella.",
    limits:
      "Quien administra este sitio aún puede recuperar el texto borrado de una copia de seguridad anterior o del disco y, en Cloudflare, durante 30 días.",
  },
  api: {
    text: "Los programas también pueden leer, jugar y borrar:",
    link: "la descripción de la API (OpenAPI)",
  },
};

export const home: typeof en.home = {
  title: "Damas a tu ritmo",
  waitingTitle: (count) => `● ${count} ${count === 1 ? "partida te espera" : "partidas te esperan"}`,
  pitch:
    "Empieza una partida de damas inglesas, envía el enlace y mueve cuando quieras. Sin cuenta y sin instalar nada.",
  more: {
    title: "También aquí",
    learn: "¿Nunca has jugado? Aprende en seis jugadas.",
    puzzles: "Uno nuevo cada día, y mil más.",
    tournaments: "Para un club o una clase, con un solo enlace.",
    study: "Analiza una posición o abre un archivo de partidas.",
  },
  newGame: "Nueva partida",
  yourTurn: "Te toca",
  theirTurn: "Le toca a tu rival",
  alone: "Por tu cuenta",
  finished: "Terminadas",
  all: (count) => (count === 1 ? "Tu historial" : `Ver las ${count}`),
  people: "Con quién juegas",
  failed: {
    title: "No disponibles",
    name: "No se pudo cargar",
    text: "La partida sigue en tu lista. Prueba más tarde.",
  },
  incomplete: "No se pudo leer toda tu lista de partidas. Cada una sigue abriéndose con su propio enlace.",

  notes: {
    caughtUp: "No te toca en ninguna otra partida.",
    opened: "Aquí están tus partidas.",
    merged: "Ya están juntas todas las partidas.",
    openedNothing: "Ya entraste, pero este enlace aún no tiene partidas.",
    needsCookies:
      "Este navegador no guarda cookies, así que no puede recordarte. Abre cada partida con su propio enlace.",
    signedOut:
      "Se cerró tu sesión en este navegador desde otro dispositivo. Para volver, abre tu enlace nuevo, que está allí, en Ajustes.",
    erased: "Se borraron tu nombre, tus mensajes y tus notas.",
    erasing:
      "Se están borrando tu nombre, tus mensajes y tus notas. Puedes cerrar esta página: el resto se hará solo.",
  },
};

export const record: typeof en.record = {
  against: (name) => `Tus partidas con ${name}`,
  none: "Todavía no tienes partidas terminadas.",
  totals: ({ won, lost, drawn }) =>
    `${won}\u00a0${won === 1 ? "ganada" : "ganadas"} · ${lost}\u00a0${lost === 1 ? "perdida" : "perdidas"} · ${drawn}\u00a0en\u00a0tablas`,
  score: ({ won, lost, drawn }) =>
    `${won > lost ? "Vas ganando" : won < lost ? "Vas perdiendo" : "Empate"} ${won}–${lost}${drawn > 0 ? `, ${drawn} en tablas` : ""}`,
  opponents: "Tu marcador con cada rival",
  moreOpponents: (count) => `${count} más`,
  games: (count) => `${count} ${count === 1 ? "partida" : "partidas"}`,
  results: { won: "Ganada", lost: "Perdida", drawn: "Tablas", cancelled: "Cancelada" },
  opening: (number) => `Apertura ${number}`,
  headStart: "Con ventaja",
  setUp: "Posición preparada",
  elevenMan: "Sorteo de once fichas",
  unread: (count) =>
    count === 1 ? "Falta contar una partida antigua." : `Falta contar ${count} partidas antiguas.`,
  countOn: "Seguir contando",
  newer: "Más recientes",
  older: "Más antiguas",
  download: "Descargar estas partidas (PDN)",
  blocked: "No recibes invitaciones suyas.",
  noInvitations: "no recibes sus invitaciones",
  unblock: "Volver a permitirlas",
};

export const settings: typeof en.settings = {
  saved: "Guardado.",
  youAndBoard: "Tú y tu tablero",
  nameReach:
    "Un nombre nuevo vale para las partidas que empieces o aceptes desde ahora. En una ya empezada, cámbialo en Más.",
  theme: "Colores del tablero",
  themes: { classic: "Rojo y negro", green: "Verde, con fichas rojas y blancas" },
  numbers: "Numerar las casillas",
  confirm: "Confirmar cada jugada",
  turns: {
    title: "Seguir tus turnos en un lector de noticias",
    feed: "Tu canal Atom privado",
    feedNote: "Muestra lo que tienes pendiente. Esta dirección no permite jugar.",
    replace: {
      link: "Cambiar la dirección",
      title: "¿Quieres cambiar la dirección de tu canal?",
      text: "La actual deja de servir, la tenga quien la tenga. Tendrás una nueva para tu lector.",
      yes: "Sí, cambiarla",
      no: "Conservarla",
      done: "Tu canal tiene una dirección nueva. Está más abajo.",
    },
    feedTitle: "Damas: mis turnos",
  },
  link: {
    title: "Mi enlace",
    text: "Es lo único que tienes que guardar. Abre en cualquier dispositivo todas tus partidas, torneos y estudios, también los futuros.",
    label: "Quien lo tenga puede jugar en tu lugar",
    send: "Enviármelo",
    subject: "Mi enlace a Damas. No es para compartir.",
    saved: "Ya lo guardé",
    qr: "Mostrarlo como código QR",
    paste: { title: "Abrir un enlace aquí", label: "Pega cualquier enlace de este sitio", open: "Abrir" },
    shared: "Otra persona usa este dispositivo",
  },
  data: {
    title: "Tus datos",
    download: "Descargar todas mis partidas (PDN)",
    parts: {
      text: "Tienes demasiadas partidas para un solo archivo. Cada una está en una de estas partes.",
      part: (part: number, parts: number): string => `Parte ${part} de ${parts}`,
    },
    leftOut: (url: string): string => `Falta, porque no se pudo leer: ${url}`,
    erase: {
      link: "Borrar mi nombre y mis mensajes",
      title: "¿Quieres borrar tu nombre y tus mensajes de todas tus partidas?",
      text: "Se quitan, junto con tus notas privadas, de todas tus partidas, torneos y estudios, y no podrás deshacerlo. Se quedan las jugadas, tus accesos y los nombres de los archivos que importaste.",
      yes: "Sí, borrarlos",
      no: "Conservarlos",
    },
    addressErased: "También se borra tu dirección de correo.",
  },
};

export const people: typeof en.people = {
  title: "¿Quién juega?",
  text: "Cada persona conserva sus partidas, su nombre y sus ajustes. Cualquiera que use este dispositivo puede cambiar a ella.",
  present: "juega ahora",
  switch: "Cambiar",
  add: "Otra persona",
  forget: {
    link: "Olvidar",
    title: (name) => `¿Quieres olvidar a ${name} en este dispositivo?`,
    text: "No se borra nada, pero necesitará su enlace para recuperar sus partidas. Está en sus Ajustes.",
    yes: "Sí, olvidar",
    no: "Conservar",
  },
  become: {
    title: (name) =>
      name ? `¿Quieres abrir aquí las partidas de ${name}?` : "¿Quieres abrir aquí tus partidas?",
    text: "Este navegador tendrá todas sus partidas, torneos y estudios, con su nombre y sus ajustes. Sigue solo si el enlace es tuyo.",
    switches: (name) =>
      `Este navegador tiene ahora ${name ? `las partidas de ${name}` : "otras partidas"}. No se mezclan, y el nombre de arriba permite volver a ellas.`,
    switch: (name) => (name ? `Cambiar a ${name}` : "Cambiar"),
    yes: "Sí, abrirlas",
    no: "Ahora no",
    merge: {
      title: "Las dos personas soy yo",
      text: (present, other) =>
        `Pasa ${present ? `todo lo de ${present}` : "todo lo de este navegador"} a ${other ?? "este enlace"}. Quien tenga este enlace tendrá tus partidas y podrá jugarlas. No hay vuelta atrás.`,
      yes: "Juntarlas",
    },
  },
  claim: {
    title: "Esto también es mío",
    text: (name) =>
      `Añádelo a ${name ? `las partidas de ${name}` : "las partidas que hay aquí"}, sin cambiar de persona.`,
    yes: "Añadirlo a mis partidas",
  },
  signOut: {
    link: "Cerrar sesión en los demás dispositivos",
    title: "¿Quieres cerrar sesión en los demás dispositivos?",
    text: "Dejan de servir tu enlace, tu canal y los enlaces de tus partidas, torneos y estudios. Tendrás otros nuevos. Los demás dispositivos pierden tus partidas y sus notificaciones. Se borran las jugadas que programaste en ellos. Si entraste en una partida con el enlace de un puesto, o pidiéndolo, quien lo tenía antes lo conserva.",
    address: (address) => `Los correos seguirán yendo a ${address}, que permite recuperar tus partidas.`,
    yes: "Sí, cerrarla",
    no: "Ahora no",
    signedOut:
      "Se cerró la sesión en los demás dispositivos. Guarda tu enlace nuevo. Si en una partida se borraron jugadas programadas, ella te lo dirá.",
    signingOut:
      "Se está cerrando la sesión en los demás dispositivos, y el resto se hará solo. Guarda tu enlace nuevo. Si en una partida se borraron jugadas programadas, ella te lo dirá.",
  },
};

export const faults: FaultTexts<PersonFault> = {
  too_many_matches: ({ limit }) => `Tienes ${limit} partidas en curso. Termina o cancela alguna primero.`,
  too_many_people: ({ limit }) =>
    `Un navegador recuerda a ${limit} personas como máximo. Pulsa el nombre de arriba y olvida a alguna.`,
  not_our_link: () => "Ese no es un enlace de este sitio.",
  no_games: () => "Este navegador aún no tiene partidas.",
  not_invitable: () =>
    "No recibe invitaciones tuyas por aquí. Puedes empezar una partida y enviarle el enlace.",
  invitee_busy: () => "Ya tiene todas las partidas en curso que se permiten. Prueba cuando termine alguna.",
  link_wrong: () =>
    "Este enlace está incompleto. Cópialo entero otra vez, desde Ajustes en un dispositivo que tenga tus partidas.",
  link_voided: () =>
    "Este enlace ya no sirve. El actual está en Ajustes, en un dispositivo que tenga tus partidas. Si no tienes ninguno, abre una de tus partidas y pulsa «¿Ya juegas esta partida?».",
  signed_out: () =>
    "Se cerró tu sesión en este navegador desde otro dispositivo, así que eso no se hizo. Abre tu enlace nuevo para volver. Si sigues sin él, empiezas como otra persona.",
  not_merged: () => "Esa persona acaba de cambiar, así que no se juntó nada. Abre su enlace otra vez.",
  not_all_erased: () =>
    "No se pudo leer tu lista de partidas, así que no se borró todo. Prueba más tarde, o borra desde la página de cada partida.",
};

export const away: typeof en.away = {
  short: (count) =>
    `En ${count} ${count === 1 ? "partida" : "partidas"} no pudiste tomar todos esos días: mira tu lista de partidas.`,
  back: "Ya volviste, y tus relojes corren de nuevo.",
};
