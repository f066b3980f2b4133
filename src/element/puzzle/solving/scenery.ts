import { figureOf } from '../../../draw/figure.js';
import type { Overlay } from '../../../draw/marks.js';
import type { Color } from '../../../engine/colors.js';
import type { Game } from '../../../engine/game.js';
import { colorsToPlace } from '../../../engine/position.js';
import { memo } from '../../shell/memo.js';
import type { Scene } from '../../surface/scene.js';
import type { PuzzleMode } from './mode.js';
import { offerFor } from './offer.js';
import { type Picture, pictureOf } from './picture.js';

/** What a puzzle shows. Each part stays the same object for as long as it looks the same. */
export class Scenery {
  readonly #picture = memo(pictureOf);
  readonly #offer = memo(offerFor);
  readonly #figure = memo((game: Game, overlays: readonly Overlay[], color: Color) =>
    figureOf(game, { overlays }, color),
  );

  constructor(private readonly mode: PuzzleMode) {}

  get picture(): Picture {
    const { start, editor, words, tutor } = this.mode;
    return this.#picture(start, editor.draft, words, tutor?.hints.drawing);
  }

  get scene(): Scene {
    const { start, editor, aids, words, isOpen, mayPencil } = this.mode;
    const { colors } = editor.live;
    const { game, notes } = this.picture;
    const inHand = colorsToPlace(game.position, colors);
    const color = editor.live.colorAmong(inHand.length ? inHand : colors);
    return {
      figure: this.#figure(game, aids.overlays, color),
      start: start.position,
      access: isOpen ? 'place' : 'look',
      offer: this.#offer(editor.draft, color, mayPencil, words),
      colors,
      notes,
    };
  }
}
