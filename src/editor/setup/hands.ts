/** Under the Hand tool: which pieces each colour holds. */
import { html, type TemplateResult } from 'lit';
import { capitalized } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import { type Hand, handOf, piecesIn } from '../../engine/pieces.js';
import { pieceButtonsView } from '../board/tray.js';
import { buttonView, choicesView } from '../controls.js';
import { define, EditorPart } from '../define.js';
import { type Setup, withFullHands } from './setup.js';

class Hands extends EditorPart {
  static override properties = {
    setup: { attribute: false },
    isFull: { attribute: false },
    chosen: { state: true },
  };

  declare setup: Setup;
  /** Whether a hand that is not listed holds every piece. */
  declare isFull: boolean;
  declare private chosen?: Color;

  /** A hand that is as it would be anyway is not listed. */
  #set(color: Color, hand: Hand | 'all'): void {
    const hands = { ...this.setup.position.layout.hands, [color]: hand };
    if (hand === (this.isFull ? 'all' : 0)) delete hands[color];
    this.chosen = color;
    this.setup.rearrange({ hands });
  }

  protected override render(): TemplateResult {
    const { position, colors } = this.setup;
    const wanted = [this.chosen, ...position.listed, position.pieces.at(0)?.color];
    const color = wanted.find((each) => each && colors.includes(each)) ?? colors[0];
    const heldBy = (each: Color) => piecesIn(this.setup.heldBy(each, this.isFull));
    const held = heldBy(color);
    const labels = colors.map((each) => [each, `${capitalized(each)} ${heldBy(each).length}`]);
    return html`<div class="stack close">
      ${choicesView<Color>('The hand of', Object.fromEntries(labels), color, (each) => (this.chosen = each))}
      ${pieceButtonsView({
        label: 'Pieces in the hand',
        color,
        offered: withFullHands(position).hand(color),
        pressed: held,
        pick: (piece) => this.#set(color, handOf(held) ^ handOf([piece])),
      })}
      <div class="row">
        ${buttonView('All pieces', () => this.#set(color, 'all'))}
        ${buttonView('No pieces', () => this.#set(color, 0))}
      </div>
    </div>`;
  }
}

define('blokus-editor-hands', Hands);
