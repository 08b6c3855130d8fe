import type { FaultTexts } from "../../ui/phrases.ts";
import type * as en from "./en.ts";
import type { PersonFault } from "./faults.ts";

export const privacy: typeof en.privacy = {
  intro:
    "Damas no tiene cuentas, publicidad ni rastreadores. Una cookie le dice qué partidas son tuyas, y otras guardan tus ajustes.",
  stored: {
    title: "Qué se guarda y por cuánto tiempo",
    matches: (days) =>
      `Las partidas: jugadas, nombres, mensajes y notas privadas. Cualquiera que tenga el enlace ve las jugadas y los nombres. Una partida a la que nadie se unió y en la que nadie movió se elimina a los ${days} días; las demás se conservan.`,
    tournaments:
      "Los torneos: su nombre, participantes y resultados, que ve cualquiera que tenga el enlace. Uno que no llega a empezar se elimina a los 30 días; los demás se conservan.",
    studies: (days) =>
      `Los estudios: sus partidas y comentarios, que puede leer cualquiera que tenga el enlace. Los que nadie guarda se borran a los ${days} días. Si otra persona guarda una partida en un estudio, esa copia es suya, con los nombres.`,
    browser: "Tu lista de partidas, y tus suscripciones a notificaciones hasta que las desactives.",
    email:
      "Tu dirección de correo, si la das, hasta que la quites. Se elimina a más tardar un día después, y ningún otro jugador la ve.",
    address:
      "Tu dirección IP, solo en los contadores que limitan las peticiones. Nunca se guarda con una partida.",
  },
  erasing: {
    title: "Cómo borrarlo",
    text: "Al borrar se quitan tu nombre, tus mensajes y tus notas de todas tus partidas y torneos. Las jugadas y tus accesos se quedan. Desde la página de una partida puedes borrar solo en ella.",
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
  newHere: "¿Nunca has jugado?",
  learn: "Aprende en seis jugadas",
  yourTurn: "Te toca",
  theirTurn: "A la espera",
  alone: "Por tu cuenta",
  finished: "Terminadas",
  failed: {
    title: "No disponibles",
    name: "No se pudo cargar",
    text: "La partida sigue en tu lista. Prueba más tarde.",
  },
  incomplete: "No se pudo leer toda tu lista de partidas. Cada una sigue abriéndose con su propio enlace.",
  newer: "Más recientes",
  older: "Más antiguas",
  notes: {
    caughtUp: "No te toca en ninguna otra partida.",
    linked: "Dispositivo vinculado. Aquí están tus partidas.",
    recovered:
      "Ya tienes tus partidas en este navegador. Si son muchas, las más antiguas aparecerán en breve.",
    erased: "Se borraron tu nombre y tus mensajes.",
    erasing: "Se están borrando tu nombre y tus mensajes. Puedes cerrar esta página: el resto se hará solo.",
  },
};

export const settings: typeof en.settings = {
  saved: "Guardado.",
  youAndBoard: "Tú y tu tablero",
  nameReach:
    "Un nombre nuevo vale para las partidas que empieces o aceptes desde ahora. En una ya empezada, cámbialo en Más, Tu acceso.",
  theme: "Colores del tablero",
  themes: { classic: "Rojo y negro", green: "Verde y crema" },
  numbers: "Numerar las casillas",
  confirm: "Confirmar cada jugada",
  turns: {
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
  devices: {
    title: "Tus partidas en otro dispositivo",
    text: "Con un enlace de vinculación puedes seguir todas tus partidas, actuales y futuras, en otro navegador, con tu nombre y tus ajustes.",
    make: "Crear un enlace de vinculación",
    paste: "O pega un enlace creado en otro dispositivo",
    open: "Abrir",
    show: {
      title: "Abre esto en tu otro dispositivo",
      text: (minutes) =>
        `Sirve una sola vez y caduca a los ${minutes} minutos. No lo compartas: quien lo abra podrá jugar todas tus partidas.`,
      label: "Enlace de vinculación",
    },
    ask: {
      title: "¿Quieres traer estas partidas a este dispositivo?",
      text: (matches, name) =>
        `Este enlace trae ${matches} ${matches === 1 ? "partida" : "partidas"}${name ? ` de ${name}` : ""} y conserva las que ya hay aquí. Desde ahora, los dos dispositivos podrán jugarlas, igual que todas las que empieces o aceptes aquí. Sigue solo si el enlace lo creaste tú.`,
      yes: "Sí, vincular este dispositivo",
      no: "No",
    },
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
      text: "Se quitan de todas ellas, y no podrás deshacerlo. Las jugadas y tus accesos se quedan.",
      yes: "Sí, borrarlos",
      no: "Conservarlos",
    },
    addressErased: "También se borra tu dirección de correo.",
  },
};

export const faults: FaultTexts<PersonFault> = {
  too_many_matches: ({ limit }) => `Tienes ${limit} partidas en curso. Termina o cancela alguna primero.`,
  too_many_secrets: ({ limit }) =>
    `Un navegador puede reunir las partidas de hasta ${limit} dispositivos. Para las demás, usa sus enlaces personales.`,
  not_our_link: () => "Ese no es un enlace a una partida ni a un dispositivo de este sitio.",
  no_games: () => "Este navegador aún no tiene partidas.",
  link_expired: () => "Este enlace de vinculación ya se usó o caducó. Crea otro en Ajustes.",
  not_all_erased: () =>
    "No se pudo leer tu lista de partidas, así que no se borró todo. Prueba más tarde, o borra desde la página de cada partida.",
};

export const away: typeof en.away = {
  stopped: (count) => `Estás ausente en ${count} ${count === 1 ? "partida" : "partidas"}.`,
  short: (count) =>
    `En ${count} ${count === 1 ? "partida" : "partidas"} no pudiste tomar todos esos días: mira tu lista de partidas.`,
  back: "Ya volviste, y tus relojes corren de nuevo.",
};
