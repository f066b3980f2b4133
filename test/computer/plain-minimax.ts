/** How far a player is ahead of the best rival, by the engine's own scores. */
export function leadIn(game, player) {
  const sign = game.rules.scoring === 'advanced' ? 1 : -1;
  const { players } = game.rules;
  const scores = Array(players).fill(0);
  game.colors.forEach((color, index) => {
    if (players !== 3 || color !== 'green') scores[index % players] += sign * game.scoreOf(color);
  });
  return scores[player] - Math.max(...scores.filter((_, other) => other !== player));
}

/** The player's lead at the end if all the others oppose them. It tries every line, with no pruning. */
export function minimax(game, player) {
  if (game.over) return leadIn(game, player);
  const leads = game.legalMoves().map((move) => minimax(game.play(move), player));
  return game.player === player ? Math.max(...leads) : Math.min(...leads);
}

/** Whether `minimax` would play at most this many moves. */
export function isSmall(game, most) {
  const fits = (each) => each.legalMoves().every((move) => --most >= 0 && fits(each.play(move)));
  return fits(game);
}
