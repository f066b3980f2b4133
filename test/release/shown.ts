/** What a board shows of a reader's progress. It runs in a page, so it uses nothing outside itself. */
export const shownOn = ({ game, shadowRoot }) => ({
  moves: game.moves.join(' '),
  position: String(game.position),
  marked: [...shadowRoot.querySelectorAll('[role=gridcell]')]
    // From the top row down, as they were pinned.
    .sort((a, b) => b.id.slice(1) - a.id.slice(1))
    .flatMap(
      ({ id, ariaLabel }) => /(pencilled|crossed out)$/.exec(ariaLabel)?.[1].concat(' ', id) ?? [],
    )
    .join(),
  computers: [...shadowRoot.querySelectorAll('[part=player]')].map(
    (card) => !!card.querySelector('i'),
  ),
});
