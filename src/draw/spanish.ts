import type { STATIC_PHRASES } from './panels.js';
import type { Phrase } from './phrases.js';

/** What figures say in Spanish, in the element and in prerendered pictures. */
export const SPANISH_FIGURES: Record<keyof typeof STATIC_PHRASES, Phrase> = {
  blue: 'azul',
  yellow: 'amarillo',
  red: 'rojo',
  green: 'verde',

  legal: 'Esta jugada es válida.',
  'game-over': 'La partida ha terminado.',
  'wrong-color': 'No es el turno del {color}.',
  'off-board': 'Toda la pieza debe quedar dentro del tablero.',
  'not-a-piece': 'Estas casillas no forman una pieza.',
  'piece-used': 'El {color} no tiene esa pieza.',
  occupied: 'Una pieza no puede cubrir otra.',
  'touches-side': 'El {color} solo toca al {color} por las esquinas, nunca por un lado.',
  'no-start-square': 'La primera pieza debe cubrir una casilla de salida.',
  'no-corner': 'La pieza debe tocar al {color}, esquina con esquina.',
  opens: { one: 'abre {count} esquina', other: 'abre {count} esquinas' },
  blocks: 'tapa {count} del {color}',
  gains: 'Así {effects}.',

  altBoard: 'Tablero de Blokus de {width} por {height}.',
  altPieces: 'El {color} tiene {pieces}.',
  altPiece: '{piece} en {squares}',
  altBlocked: 'Fuera del tablero: {squares}.',
  altTrial: 'El {color} prueba {squares}.',
  highlight: 'Resaltado: {squares}.',
  label: '{text} marca {squares}.',
  arrow: 'Una flecha va de {from} a {to}.',
  corners: 'Esquinas libres del {color}: {squares}.',
  forbidden: 'Prohibido para el {color}: {squares}.',
  hands: 'Al {color} le quedan: {pieces}.',
  nothing: 'ninguna',

  passNoFit: {
    one: 'El {color} debe pasar: ninguna de sus piezas cabe en su única esquina libre.',
    other: 'El {color} debe pasar: ninguna de sus piezas cabe en sus {count} esquinas libres.',
  },
  passNoCorner: 'El {color} debe pasar: no tiene ninguna esquina libre.',
  passFinished: 'El {color} ya no tiene piezas.',
  passRefused: 'El {color} no puede pasar: aún cabe {piece}.',

  setSize: { one: '{count} cuadro', other: '{count} cuadros' },
  setWays: { one: '{piece}: {count} posición', other: '{piece}: {count} posiciones' },
  altSet: { one: '{count} pieza.', other: '{count} piezas.' },
  altSetGroup: '{size}: {pieces}.',

  countBasic: 'Puntuación básica: gana la más baja.',
  countAdvanced: 'Puntuación avanzada: gana la más alta.',
  countPractice: 'Ronda de práctica: nadie gana.',
  countPlayer: 'Jugador {number}',
  countOwner: '{name} ({colors})',
  countShared: '{color} (compartido): no puntúa',
  countColor: '{color}: {text}',
  countLeft: { one: '{sum} cuadro sin colocar', other: '{sum} cuadros sin colocar' },
  countAllPlaced: 'todas las piezas colocadas',
  countSingleLast: 'la pieza de un cuadro, al final',
  countWinners: { one: 'Gana {names}.', other: 'Comparten la victoria {names}.' },
  countLeaders: 'La partida no ha terminado. En cabeza: {names}.',
};
