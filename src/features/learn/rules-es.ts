import type { Texts } from "../../ui/texts.ts";

export const rules: Texts["rules"] = {
  title: "Cómo se juega",
  intro:
    "Las damas inglesas tienen seis reglas, cada una con un tablero para probarla. Juegas con las rojas.",
  variant: {
    title: "Ojo: son damas inglesas",
    text: "Si aprendiste con las damas españolas o las internacionales, ten en cuenta estas diferencias:",
    points: [
      "La dama no vuela: avanza y retrocede de casilla en casilla.",
      "Comer es obligatorio, pero no hace falta comer el mayor número de fichas: no hay ley de cantidad.",
      "No se puede soplar: si puedes comer, el tablero no te deja hacer otra cosa.",
      "Las fichas no comen hacia atrás; solo las damas.",
    ],
  },
  lessons: {
    board: {
      title: "El tablero",
      text: "El tablero tiene 64 casillas y se coloca de modo que cada jugador tenga una casilla roja en su esquina derecha. Cada bando empieza con doce fichas en sus tres primeras filas. Solo se usan las casillas negras.",
      task: "Toca una ficha de tu fila delantera y luego una casilla marcada.",
      done: "Así empieza una partida.",
    },
    step: {
      title: "Mover",
      text: "Empiezan las rojas y luego se juega por turnos. Las fichas avanzan una casilla en diagonal y nunca retroceden.",
      task: "Avanza tu ficha hacia la izquierda o hacia la derecha.",
      done: "Bien. Ahora les tocaría a las negras.",
    },
    jump: {
      title: "Comer",
      text: "Para comer una ficha contraria que esté junto a la tuya, salta por encima de ella hasta la casilla siguiente, que debe estar libre. Las fichas solo comen hacia delante.",
      task: "Come la ficha negra que tienes delante. La de atrás está a salvo.",
      done: "¡Bien! La ficha comida sale del tablero.",
    },
    must: {
      title: "Comer es obligatorio",
      text: "Si puedes comer, tienes que hacerlo; y si la misma ficha puede seguir comiendo, sigue. Cuando hay varias opciones eliges la que quieras, aunque comas menos.",
      task: "La ficha de la esquina tiene que esperar. Come una ficha, o dos.",
      done: "Las dos opciones valían.",
    },
    king: {
      title: "Coronar",
      text: "La ficha que llega a la última fila corona y se convierte en dama. La dama mueve y come en diagonal, hacia delante y hacia atrás, pero solo avanza una casilla y solo come fichas contiguas. Al coronar se acaba el turno, aunque se pudiera seguir comiendo.",
      task: "Come y llega a la última fila.",
      done: "Coronaste. Tu dama no podrá volver a comer hasta el próximo turno.",
    },
    win: {
      title: "Ganar",
      text: "Ganas cuando a tu rival le toca jugar y no tiene fichas o no puede mover ninguna. Si no, la partida sigue hasta que alguien se rinda o se acuerden tablas.",
      task: "Encuentra la jugada que deja a las negras sin poder mover.",
      done: "Las negras no pueden mover ni comer. Ganaste.",
    },
  },
  notYet: "Las negras todavía pueden mover. Prueba otra jugada.",
  again: "Repetir",
  extras: {
    title: "Opciones de una partida",
    points: [
      "Con tablas de torneo, también son tablas si una posición se da por tercera vez, o tras 40 jugadas de cada bando moviendo solo damas y sin comer.",
      "Con apertura por sorteo, las tres primeras jugadas salen al azar de entre las 156 aperturas de los torneos.",
      "Con plazo, pierde quien deja pasar el tiempo que tiene para mover.",
      "Las casillas negras se numeran del 1 al 32, desde el lado de las rojas. Un movimiento se anota 11-15, y una captura, 15x22.",
    ],
  },
  play: "Empezar una partida",
  puzzles: "Seguir con los problemas",
};
