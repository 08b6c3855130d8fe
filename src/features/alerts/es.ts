import type { FaultTexts } from "../../ui/phrases.ts";
import type * as en from "./en.ts";
import type { AlertFault } from "./faults.ts";

export const alerts: typeof en.alerts = {
  ofTournament: {
    tournament_over: "El torneo terminó, y la clasificación es definitiva.",
    entrant_asks: "Alguien pide volver a entrar en tu torneo.",
    open: "Abrir el torneo",
  },
  test: {
    send: "Enviar un aviso de prueba",
    text: "Esto es una prueba. Tus avisos funcionan.",
  },
  notes: {
    asked: "Te enviamos un enlace. Ábrelo para confirmar tu dirección.",
    confirmed: "Dirección confirmada. Te escribiremos cuando te toque.",
    removed: "Se borró tu dirección. No llegarán más correos sobre tus partidas.",
    tested: "Se envió el aviso de prueba.",
    noAlerts: "No hay adónde enviarlo. Activa primero los avisos.",
    gamesSent: "Si esa dirección tiene partidas aquí, le llegará un enlace para abrirlas.",
  },
  email: {
    label: "Por correo electrónico",
    other: "Otra dirección",
    send: "Enviar",
    privacy: "Nadie más ve tu dirección. También te sirve para recuperar tus partidas.",
    confirmed: (address) => `Los correos van a ${address}.`,
    unconfirmed: (address) => `Falta confirmar ${address}.`,
    bounced: (address) =>
      `Ya no se envían correos a ${address}, porque su servidor la rechazó. Vuelve a darla, o da otra.`,
    remove: "Borrar la dirección",
  },
  games: {
    title: "Envíame mis partidas",
    lost: "¿Ya jugabas aquí?",
    text: "Si confirmaste aquí una dirección de correo, le enviaremos un enlace que abre todas tus partidas en este navegador o en cualquier otro.",
    label: "Tu dirección de correo",
  },
  questions: {
    confirm: {
      title: "¿Quieres recibir tus avisos en esta dirección?",
      text: "Te escribiremos cuando te toque. Sigue solo si lo pediste tú.",
      yes: "Sí, confirmarla",
      no: "Ahora no",
    },
    stop: {
      title: "¿Quieres dejar de recibir correos de Damas?",
      text: "Se borra tu dirección, y ya no servirá para recuperar tus partidas. Las partidas se quedan.",
      yes: "Sí, darme de baja",
      no: "Conservarla",
    },
  },
  mail: {
    confirm: {
      subject: "Confirma tu dirección en Damas",
      text: "Alguien pidió recibir en esta dirección los avisos de sus partidas de damas. Si fuiste tú, tienes un día para confirmarla. Si no, no hagas nada y no se enviará ningún aviso.",
      action: "Confirmar mi dirección",
    },
    games: {
      subject: "Tus partidas en Damas",
      text: "Este enlace abre todas tus partidas en cualquier navegador, durante un día. No lo reenvíes. Si no lo pediste, no hagas nada.",
      action: "Abrir mis partidas",
      several:
        "Cada enlace abre todas las partidas de una de las personas que usan esta dirección, en cualquier navegador, durante un día. No reenvíes este correo. Si no lo pediste, no hagas nada.",
      of: (name, number) => `Abrir las partidas de ${name ?? `la persona ${number}`}`,
    },
    test: { subject: "Aviso de prueba de Damas", action: "Ver mis partidas" },
    open: "Abrir la partida",
    deadline: (time, left) => `El plazo para mover vence el ${time} (${left}).`,
    tournament: (name) => `Torneo: ${name}.`,
    private: "No reenvíes este correo: su enlace permite jugar por ti.",
    board: "El tablero, con la última jugada marcada",
    legend: "r y n son las fichas rojas y negras; R y N, las damas.",
    stop: "Darme de baja",
  },
  push: {
    alertMe: "Avisarme",
    isOn: "Avisos activados",
    turnOn: "Avisarme en este navegador",
    turnOff: "Desactivar los avisos",
    failed: "No se pudieron activar los avisos. Revisa que el navegador los permita en este sitio.",
    unsupported:
      "Este navegador no admite avisos aquí. En un iPhone, añade primero Damas a la pantalla de inicio.",
  },
  title: "Avisos",
  text: "Te avisamos cuando te toque, alguien se una, recibas un mensaje o una propuesta, termine una partida o se te acabe el tiempo. Si estás viendo esa partida, no te avisamos.",
};

export const faults: FaultTexts<AlertFault> = {
  too_many_subscriptions: ({ limit }) =>
    `Los avisos ya están activos en ${limit} dispositivos. Desactívalos en alguno primero.`,
  bad_address: () => "Eso no parece una dirección de correo. Revísala y vuelve a intentarlo.",
  too_many_mails: () => "Se han pedido demasiados correos. Usa el último que llegó o inténtalo más tarde.",
  address_refused: () =>
    "El servidor de correo rechazó esa dirección, y no se envió nada. Revísala o da otra.",
  not_sent: () =>
    "No se pudo enviar. Inténtalo dentro de un rato y, si sigue fallando, avisa a quien administra este sitio.",
  mail_expired: () => "El enlace de este correo caducó o se anuló. Pide otro.",
};
