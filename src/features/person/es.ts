import type { privacy as english } from "./en.ts";

export const privacy: typeof english = {
  title: "Privacidad",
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
