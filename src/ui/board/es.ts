import type { Move } from "../../checkers/rules/moves.ts";
import type { Piece } from "../../checkers/rules/position.ts";
import { byRank, capitalized, listOf } from "../phrases.ts";
import type * as en from "./en.ts";
import { isWhite } from "./set.ts";

export const BANDOS = {
  red: "rojas",
  get black(): string {
    return isWhite() ? "blancas" : "negras";
  },
};

/** «la ficha de la casilla 14 o 15, o la dama de la casilla 22». */
export function anyOf(pieces: readonly Piece[]): string {
  return byRank(pieces)
    .map(({ king, squares }) => `la ${king ? "dama" : "ficha"} de la casilla ${listOf(squares, "o")}`)
    .join(", o ");
}

function piece({ side, king }: Omit<Piece, "square">): string {
  return `${king ? "dama" : "ficha"} ${BANDOS[side].slice(0, -1)}`;
}

function route({ path, captures }: Move): string {
  const squares = path.slice(1).join(" y luego a ");
  return captures.length > 0 ? `${squares}, comiendo en ${listOf(captures, "y")}` : squares;
}

export const board: typeof en.board = {
  sides: {
    red: "Rojas",
    get black() {
      return capitalized(BANDOS.black);
    },
  },
  caption: (bottom) => `Tablero, con las ${BANDOS[bottom]} abajo`,
  piece,
  letter: ({ side, king }) => (side === "red" ? "rR" : isWhite() ? "bB" : "nN").charAt(Number(king)),
  legend: () =>
    isWhite()
      ? "En un navegador de texto, r y b son fichas rojas y blancas; R y B son damas."
      : "En un navegador de texto, r y n son fichas rojas y negras; R y N son damas.",
  pick: (held, moves) =>
    `${piece(held)} en ${held.square}, ${moves[0]?.captures.length ? "salta" : "mueve"} a ${moves.map(route).join(", o a ")}`,
  land: (square, jump) => `${jump ? "Saltar" : "Mover"} a ${square}`,
  tips: {
    blocked: "Una ficha bloqueada no tiene adónde ir.",
    mustJump: "Comer es obligatorio, y esa ficha no puede comer.",
    theirs: (turn) => `Ahora solo se mueven las ${BANDOS[turn]}.`,
    keys: "Elige ficha con las flechas, y destino con Tab o Mayús+Tab.",
  },
  idle: {
    waiting: "Podrás mover cuando sea tu turno.",
    watching: "Estás mirando: solo mueven quienes juegan.",
    over: "La partida terminó: ya no se puede mover.",
    past: "Es una posición anterior: aquí no se puede mover.",
  },
  fork: "¿Por dónde? Toca la siguiente casilla.",
  confirmQuestion: "¿Haces esta jugada?",
  routes: (routes) => listOf(routes, "o"),
  confirm: "Confirmar",
  putBack: "Elegir otra",
  typeMove: "Escribe una jugada",
  play: "Jugar",
  inWords: "La posición en palabras",
  pieces: (side, pieces) => {
    const groups = byRank(pieces).map(({ king, squares }) => {
      const noun = king ? "dama" : "ficha";
      return `${squares.length > 1 ? `${noun}s` : `una ${noun}`} en ${listOf(squares, "y")}`;
    });
    return `${capitalized(BANDOS[side])}: ${groups.join("; ") || "sin fichas"}.`;
  },
  legalMoves: (moves) => `Jugadas posibles: ${moves.join(", ") || "ninguna"}.`,
  moves: "Jugadas",
  noMoves: "Aún no hay jugadas.",
  earlierMoves: "Jugadas anteriores",
  laterMoves: "Jugadas siguientes",
  replay: "Repasar la partida",
  steps: { first: "Inicio", previous: "Atrás", next: "Adelante", last: "Última" },
  flip: "Girar el tablero",
};
