/** Stand-ins for another build's objects: they have the documented members, and no others. */
export const foreignMove = (move) => ({
  color: move.color,
  piece: move.piece,
  squares: move.squares,
  toString: () => String(move),
});

export const foreignPosition = (position) => ({
  width: position.width,
  height: position.height,
  turn: position.turn,
  listed: position.listed,
  pieces: position.pieces.map(foreignMove),
  hand: (color) => position.hand(color),
  colorAt: (square) => position.colorAt(square),
  toString: () => String(position),
});

export const foreignGame = (game) => ({
  rules: { ...game.rules },
  turn: game.turn,
  passed: game.passed,
  position: foreignPosition(game.position),
  previous: game.previous && foreignGame(game.previous),
  lastMove: game.lastMove && foreignMove(game.lastMove),
  legalMoves: () => game.legalMoves().map(foreignMove),
});
