import type { Texts } from "../languages.ts";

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
    turnOn: "Avisarme cuando me toque",
    turnOff: "Desactivar los avisos",
    failed: "No se pudieron activar los avisos. Revisa que el navegador los permita en este sitio.",
    unsupported:
      "Este navegador no admite avisos aquí. En un iPhone, añade primero Damas a la pantalla de inicio.",
  },
  trouble: { notFound: "Aquí no hay nada", refused: "No se pudo hacer", broken: "Algo salió mal" },
};

export const home: Texts["home"] = {
  title: "Damas a tu ritmo",
  waitingTitle: (count) => `● Te toca en ${count} ${count === 1 ? "partida" : "partidas"}`,
  pitch:
    "Empieza una partida de damas inglesas, envía el enlace y mueve cuando quieras. Sin cuenta y sin instalar nada.",
  playFriend: "Jugar con alguien",
  playComputer: "Contra la máquina",
  options: "Nombre y opciones",
  computerOptions: (level) => `Nivel ${level} y color`,
  start: "Empezar",
  side: "Tu color (empiezan las rojas)",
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
  hasMessage: "un mensaje",
  finished: "Terminadas",
  newer: "Más recientes",
  older: "Más antiguas",
  notes: {
    caughtUp: "No te toca en ninguna otra partida.",
    linked: "Dispositivo vinculado. Aquí están tus partidas.",
    erased: "Se borraron tu nombre y tus mensajes.",
  },
};

export const settings: Texts["settings"] = {
  saved: "Guardado.",
  youAndBoard: "Tú y tu tablero",
  theme: "Colores del tablero",
  themes: { classic: "Rojo y negro", green: "Verde y crema" },
  numbers: "Numerar las casillas",
  confirm: "Confirmar cada jugada",
  turns: {
    title: "Avisos",
    text: "Te avisamos cuando te toque, alguien se una, recibas una propuesta, termine una partida o se te acabe el tiempo. Si estás viendo esa partida, no te avisamos.",
    feed: "Tu canal Atom privado",
    feedNote: "Muestra las partidas en las que te toca. Esta dirección no permite jugar.",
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
    erase: {
      link: "Borrar mi nombre y mis mensajes",
      title: "¿Quieres borrar tu nombre y tus mensajes de todas tus partidas?",
      text: "Desaparecen para siempre. Las jugadas y tus accesos se quedan.",
      yes: "Sí, borrarlos",
      no: "Conservarlos",
    },
  },
};
