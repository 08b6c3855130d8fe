import type { FaultTexts } from "../../ui/phrases.ts";
import type * as en from "./en.ts";
import type { OperatorFault } from "./faults.ts";

export const operator: typeof en.operator = {
  title: "Administración",
  key: "La clave de administración",
  signIn: "Entrar",
  signOut: "Salir",
  stored: "Lo que hay guardado",
  today: (count) => `Partidas nuevas desde la medianoche (UTC): ${count}.`,
  kinds: {
    Match: "Partidas",
    Tournament: "Torneos",
    Study: "Estudios",
    Player: "Personas",
    Mailbox: "Direcciones de correo",
    PushKeys: "Claves de avisos",
    StudyQuota: "La cuenta del espacio",
  },
  takeDown: "Retirar algo",
  takeDownText: "Una partida, un estudio, o un torneo con sus partidas.",
  address: "Su dirección",
  goOn: "Seguir",
  whole: {
    Match: "la partida",
    Tournament: "el torneo, con todas sus partidas",
    Study: "el estudio entero",
    Player: "la persona",
  },
  question: (what, id) => ({
    title: "¿Retirarlo para siempre?",
    text: `Se borra ${what} (${id}), y sus enlaces dejan de funcionar. Sigue en las copias de seguridad anteriores.`,
    yes: "Sí, borrarlo",
    no: "Dejarlo",
  }),
  largest: "Los estudios más grandes",
  room: (used, all) => `Los estudios ocupan ${used} de ${all} megas.`.replace(/(?<=\d)\./g, ","),
  size: (kilobytes) => `${kilobytes} kB`,
  roomDamaged: "La cuenta de su espacio está dañada, así que no se aplican sus límites.",
  mail: "Correo",
  mailOn: "Está activado.",
  mailOff: "Está desactivado.",
  testAddress: "Enviar una prueba a",
  test: "Enviar",
  testMail: "El correo de Damas funciona.",
  errors: "Los últimos errores",
  noErrors: "No hay ninguno.",
  errorsText: "Se guarda como mucho uno cada diez segundos.",
  notes: {
    removed: "Se ha retirado.",
    absent: "Ya no hay nada con ese identificador.",
    mailed: "El servidor de correo aceptó la prueba.",
    unmailed: "No se pudo enviar la prueba. Puede que los últimos errores digan por qué.",
  },
};

export const faults: FaultTexts<OperatorFault> = {
  not_operator: () => "Esa clave no es correcta, o tu sesión ha terminado.",
  too_many_guesses: () => "Desde tu dirección han llegado demasiadas claves erróneas. Espera 15 minutos.",
  no_such_address: () => "Esa no es la dirección de una partida, un torneo o un estudio.",
};
