// Spanish, model-translated: what is also said without a browser. The rest is in element/locales.
import type { PhraseTable } from './registry.js';

export const FIGURES = {
  blue: 'azul',
  yellow: 'amarillo',
  red: 'rojo',
  green: 'verde',
  easy: 'fácil',
  medium: 'medio',
  hard: 'difícil',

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
  gains: 'La jugada {effects}.',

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
  hands: 'Piezas del {color}: {pieces}.',
  nothing: 'ninguna',

  passNoFit: {
    one: 'El {color} debe pasar: ninguna de sus piezas cabe en su única esquina libre.',
    other: 'El {color} debe pasar: ninguna de sus piezas cabe en sus {count} esquinas libres.',
  },
  passNoCorner: 'El {color} debe pasar: no tiene ninguna esquina libre.',
  passFinished: 'El {color} ya no tiene piezas.',
  passRefused: 'El {color} no puede pasar: aún cabe {piece}.',

  setSize: { one: '{count} casilla', other: '{count} casillas' },
  setWays: { one: '{piece}: {count} posición', other: '{piece}: {count} posiciones' },
  altSet: { one: '{count} pieza.', other: '{count} piezas.' },
  altSetGroup: '{size}: {pieces}.',

  countBasic: 'Puntuación básica: gana la más baja.',
  countAdvanced: 'Puntuación avanzada: gana la más alta.',
  countPractice: 'Partida de práctica: nadie gana.',
  countPlayer: 'Jugador {number}',
  countOwner: '{name} ({colors})',
  countShared: '{color} (común): no puntúa',
  countColor: '{color}: {text}',
  countLeft: { one: '{sum} casilla sin colocar', other: '{sum} casillas sin colocar' },
  countAllPlaced: 'todas las piezas colocadas',
  countSingleLast: 'la pieza de una casilla, al final',
  countWinners: { one: 'Gana {names}.', other: 'Comparten la victoria {names}.' },
  countLeaders: 'La partida no ha terminado. En cabeza: {names}.',
} satisfies PhraseTable;

export const MISTAKES = {
  loses: { one: 'Pierde {count} punto.', other: 'Pierde {count} puntos.' },
  losesAbout: { one: 'Pierde más o menos {count} punto.', other: 'Pierde unos {count} puntos.' },
  reasonNow: 'Ahora {what}.',
  reasonAfterReply: 'Tras {piece} del {color}, {what}.',
  reasonAfterReplies: 'Tras las respuestas, {what}.',
  wayShut: 'el {color} no puede llegar a {count} casillas',
  noRoomLeft: 'el {color} no tiene sitio para {piece}',
  cornerLeftOpen: 'Deja libre la esquina del {color} en {square}.',
  wayLeftOpen: 'Pierde la ocasión de cerrar al {color} el paso a {count} casillas.',
  cornerUsed: 'El {color} ha usado la esquina de {square}, que la mejor jugada tapa.',
  betterIs: 'Es mejor {piece}, en línea discontinua.',
  betterPlace: 'Es mejor el sitio con línea discontinua.',
  betterOn: 'Es mejor {piece} en {squares}.',
  repliesAre: { one: 'La respuesta es {moves}.', other: 'Las respuestas son {moves}.' },
  squaresInclude: 'Una de esas casillas es {square}.',
  roomLeft: {
    one: 'El {color} puede jugar ahora en {count} casilla, frente a {better} tras la mejor jugada.',
    other:
      'El {color} puede jugar ahora en {count} casillas, frente a {better} tras la mejor jugada.',
  },
  roomAfterReplies: {
    one: 'Tras las respuestas, el {color} puede jugar en {count} casilla, frente a {better} con la mejor jugada.',
    other:
      'Tras las respuestas, el {color} puede jugar en {count} casillas, frente a {better} con la mejor jugada.',
  },
  roomMissed:
    'Solo la mejor jugada pone las casillas marcadas al alcance de la próxima pieza del {color}.',
  roomGiven: 'La mejor jugada aparta de las casillas marcadas la próxima pieza del {color}.',
  placeTaken: 'El {color} llega antes a {square} con {piece}.',
  placeGone: 'El {color} ha ocupado las casillas marcadas, que la mejor jugada cubre.',
  smallerPiece: {
    one: 'Coloca solo {count} casilla, y la mejor jugada, {better}.',
    other: 'Coloca solo {count} casillas, y la mejor jugada, {better}.',
  },
  largerFits:
    'La pieza mayor cabía en las casillas marcadas. Esos huecos se cierran al llenarse el tablero.',
} satisfies PhraseTable;

export const PAGES = {
  unknownPuzzle: 'El reto de Blokus aparece aquí en un navegador con JavaScript.',
  unknownBoard: 'El tablero de Blokus aparece aquí en un navegador con JavaScript.',
  puzzles: 'Retos de Blokus',
  datedPuzzle: 'Reto de Blokus del {date}',
  namedPuzzle: '{title}, {date}',
  placeAll:
    'Coloca todas las piezas. Cada una debe tocar su color por una esquina, y nunca por un lado.',
  solveIt: 'Resuélvelo en el tablero',
  lastAnswer: 'La solución de «{title}»',

  exercises: 'Ejercicios de Blokus',
  sheetDay: '{date} ({difficulty})',
  sheetWeek: 'Semana del {date} ({difficulty})',
  sheetPuzzles: 'Recorta las piezas de un reto y colócalas todas en sus casillas vacías.',
  sheetExercises: 'Recorta las piezas de un ejercicio y pruébalas en su tablero.',
  sheetRules:
    'Puedes girarlas y voltearlas. Las piezas con el mismo símbolo nunca comparten un lado, y cada una que pongas debe tocar a otra de ellas por una esquina.',
  sheetGrey: 'Las casillas grises están ocupadas.',
  sheetSymbols:
    'El azul lleva círculos; el amarillo, triángulos; el rojo, rombos; y el verde, cruces.',
  sheetFirstPiece: 'Si un símbolo aún no está en el tablero, su primera pieza cubre un aro.',
  sheetHand: 'Piezas del {color}:',
  sheetAnswers: 'Soluciones',
  sheetOrder:
    'Las piezas por colocar son negras y están numeradas en un orden en que se pueden poner.',
  sheetOtherAnswers: 'Un ejercicio puede tener también otras soluciones.',
  sheetMove: '{piece} del {color} en {squares}',
  sheetAlsoRight: 'También vale: {moves}.',
  taskPlace: { one: 'Pon {count} pieza.', other: 'Pon {count} piezas.' },
  taskCover: 'Cubre {squares}.',
  taskTouch: 'Pon una pieza que toque al {color} por un lado.',
  taskOpens: {
    one: 'Abre al menos {count} esquina con una pieza.',
    other: 'Abre al menos {count} esquinas con una pieza.',
  },
  taskBlocks: 'Tapa al menos {count} de las esquinas de tus rivales con una pieza.',
  taskAll: 'Pon todas las piezas.',
  taskAllWithLast: 'Pon todas las piezas y deja {piece} para el final.',
  taskMove: 'Encuentra la jugada del {color}.',
  taskBest: 'Encuentra la mejor jugada del {color}.',
  taskWin: 'Encuentra una jugada con la que gane el {color}.',
  taskChoose: 'Elige una: {choices}.',
} satisfies PhraseTable;
