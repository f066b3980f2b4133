/** What holds for a whole game: its edition, names, title and date, and its place among a file's games. */
import { html, nothing, type TemplateResult } from 'lit';
import { capitalized } from '../../draw/phrases.js';
import { teamsOf } from '../../engine/rules.js';
import { withHeader } from '../../sgf/edit.js';
import { editionOf, EDITIONS, nameIds } from '../../sgf/names.js';
import { isPlayable, playerNamesOf, titleOf } from '../../sgf/record.js';
import { type SgfNode, withProperties } from '../../sgf/tree.js';
import { toSgf } from '../../sgf/write.js';
import {
  buttonView,
  choicesView,
  foldView,
  type Form,
  selectView,
  switchView,
  textView,
  wideView,
} from '../controls.js';
import { saveFile, textFile } from '../files.js';
import type { Desk } from '../section.js';
import { newGame, type OpenGame, textOfCursor } from './open-game.js';

const EDITION_LABELS: Record<string, string> = {
  Blokus: '4 players',
  'Blokus Three-Player': '3 players',
  'Blokus Two-Player': '2 players',
  'Blokus Duo': 'Duo',
};

/** The choice for a game that has no moves yet. Its title, date and names stay. */
export function editionView(open: OpenGame, desk: Desk): TemplateResult {
  const { root, stop } = open;
  const choose = (name: string) => {
    const { players, variant } = EDITIONS.find((each) => each.name === name) ?? EDITIONS[0];
    const names = playerNamesOf({ root });
    const rules = Object.fromEntries(newGame({ players, variant }).properties);
    const unnamed = nameIds(stop.game.rules).map((id) => [id, []]);
    const renamed = nameIds({ players }).map((id, player) => [
      id,
      names[player] ? [names[player]] : [],
    ]);
    const changes = {
      XBOARD: [],
      PL: [],
      ...rules,
      ...Object.fromEntries([...unnamed, ...renamed]),
    };
    desk.change(open.withRoot(withProperties(root, [], changes)));
  };
  return choicesView('Edition', EDITION_LABELS, editionOf(stop.game.rules), choose);
}

export function detailsView(open: OpenGame, form: Form): TemplateResult {
  const { root } = open;
  const { rules } = open.stop.game;
  const header = (id: string, label: string) => {
    const text = root.properties.get(id)?.[0] ?? '';
    // A record may give only a year, or several days, which a date field cannot show.
    const type = id === 'DT' && /^(\d{4}-\d\d-\d\d)?$/.test(text) ? 'date' : 'text';
    return textView(
      label,
      text,
      (typed) => form.change(open.withRoot(withHeader(root, id, typed)), id),
      { type },
    );
  };
  const names = nameIds(rules).map((id, player) =>
    header(id, `${capitalized(teamsOf(rules)[player].join(' and '))} is played by`),
  );
  return foldView(
    'Title, names and date',
    html`${header('GN', 'Title')}
    ${form.value.caption ? form.text('caption', 'Caption, shown in place of the title') : nothing}
    ${names} ${header('EV', 'Event')} ${header('DT', 'Date')}
    ${form.toggle('autoplay', 'Play the moves')} ${form.toggle('loop', 'Loop them')}`,
  );
}

export function gamesFold(open: OpenGame, form: Form, desk: Desk): TemplateResult {
  const { collection, shownFirst } = open;
  const { roots, index, record } = collection;
  const goTo = (game: number) => desk.goTo(textOfCursor({ game, path: [], index: 0 }));
  const numbered = (game: number) => ({ 'game-number': game ? `${game + 1}` : undefined });
  const change = (games: readonly SgfNode[], opened: number) => {
    const first = games.indexOf(roots[shownFirst]);
    desk.change({ ...open.withGames(games, opened), ...numbered(first < 0 ? opened : first) });
    goTo(opened);
  };
  const labelOf = (root: SgfNode, game: number) =>
    `${game + 1}. ${titleOf({ root }) || playerNamesOf({ root }).filter(Boolean).join(' – ') || 'Untitled'}`;
  const playable = [...roots.entries()].filter(([, root]) => isPlayable(root));
  const options = Object.fromEntries(playable.map(([game, root]) => [game, labelOf(root, game)]));
  const others = roots.filter((_, game) => game !== index);
  const remove = () => change(others, others.findIndex(isPlayable));
  const { players, variant } = record.start.rules;
  const save = () => saveFile(textFile({ position: toSgf(record) }, titleOf(record) || 'game'));
  const showFirst = (isFirst: boolean) =>
    form.change({ ...open.withRoot(open.root), ...numbered(isFirst ? index : playable[0][0]) });
  const several = [
    selectView('Game', options, `${index}`, (game) => goTo(Number(game))),
    switchView('Readers see this game first', index === shownFirst, showFirst),
  ].map(wideView);
  return foldView(
    roots.length > 1
      ? `Game ${index + 1} of ${roots.length} in this file`
      : 'More games, and Pentobi',
    html`${roots.length > 1 ? several : nothing}
      <div class="whole row">
        ${buttonView('Add a game', () => change([...roots, newGame({ players, variant })], roots.length), { icon: 'add' })}
        ${buttonView('Delete this game', remove, { icon: 'remove', disabled: playable.length < 2 })}
        ${buttonView('Save this game for Pentobi', save)}
      </div>
      <p class="whole help">
        Pentobi opens one game a file. It shows comments, good and bad moves and variations, but
        nothing that is drawn on the board.
      </p>`,
    roots.length > 1,
  );
}
