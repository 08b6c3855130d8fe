import { BANDOS } from "./board/es.ts";
import type { Texts } from "./texts.ts";

export const site: Texts["site"] = {
  language: "Español",
  menu: "Menú",
  myGames: "Mis partidas",
  home: "Inicio",
  rules: "Reglas",
  settings: "Ajustes",
  boardSettings: "Ajustes del tablero",
  description: "Damas inglesas a tu ritmo",
  yourName: "Tu nombre (opcional)",
  name: "Tu nombre",
  save: "Guardar",
  copy: "Copiar",
  copied: "Copiado",
  share: "Compartir",
  qr: "Código QR del enlace",
  apps: { sms: "Mensaje", mail: "Correo" },
  unsent: "No se pudo enviar. Revisa tu conexión.",
  sendAgain: "Reintentar",
  push: {
    alertMe: "Avisarme",
    isOn: "Avisos activados",
    turnOn: "Avisarme en este navegador",
    turnOff: "Desactivar los avisos",
    failed: "No se pudieron activar los avisos. Revisa que el navegador los permita en este sitio.",
    unsupported:
      "Este navegador no admite avisos aquí. En un iPhone, añade primero Damas a la pantalla de inicio.",
  },
  trouble: { notFound: "Aquí no hay nada", refused: "No se pudo hacer", broken: "Algo salió mal" },
};

export const home: Texts["home"] = {
  title: "Damas a tu ritmo",
  waitingTitle: (count) => `● ${count} ${count === 1 ? "partida te espera" : "partidas te esperan"}`,
  pitch:
    "Empieza una partida de damas inglesas, envía el enlace y mueve cuando quieras. Sin cuenta y sin instalar nada.",
  playFriend: "Jugar con alguien",
  playComputer: "Contra la máquina",
  options: "Nombre y opciones",
  computerOptions: (level) => `Nivel ${level} y color`,
  start: "Empezar",
  side: (first) => `Tu color (empiezan las ${BANDOS[first]})`,
  sides: { red: "Rojas", black: "Negras", random: "Al azar" },
  clock: "Plazo para cada jugada",
  noClock: "Sin plazo",
  daysPerMove: (count) => `${count} ${count === 1 ? "día" : "días"}`,
  draws: "Tablas",
  drawRules: {
    agreement: "De común acuerdo",
    tournament: "De torneo: también por repetición o 40 jugadas sin avance",
  },
  opening: "Apertura",
  openings: { standard: "Libre", "three-move": "Tres jugadas por sorteo" },
  bothSides: "Los dos bandos en este dispositivo",
  level: "Nivel de la máquina",
  levels: { 1: "Principiante", 2: "Fácil", 3: "Intermedio", 4: "De club", 5: "Experto" },
  newHere: "¿Nunca has jugado?",
  learn: "Aprende en seis jugadas",
  yourTurn: "Te toca",
  theirTurn: "A la espera",
  alone: "Por tu cuenta",
  hasMessage: "un mensaje",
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

export const settings: Texts["settings"] = {
  saved: "Guardado.",
  youAndBoard: "Tú y tu tablero",
  nameReach:
    "Un nombre nuevo vale para las partidas que empieces o aceptes desde ahora. En una ya empezada, cámbialo en Más, Tu acceso.",
  theme: "Colores del tablero",
  themes: { classic: "Rojo y negro", green: "Verde y crema" },
  numbers: "Numerar las casillas",
  confirm: "Confirmar cada jugada",
  turns: {
    title: "Avisos",
    text: "Te avisamos cuando te toque, alguien se una, recibas un mensaje o una propuesta, termine una partida o se te acabe el tiempo. Si estás viendo esa partida, no te avisamos.",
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
  },
};
