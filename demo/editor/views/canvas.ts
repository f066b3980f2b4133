/** The board that the author points at: a live diagram whose moves change the draft instead. */
import { html, type TemplateResult } from 'lit/html.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { BlokusEventMap, Strings } from '../../../src/element/index.js';
import type { Attributes } from '../../../src/embed/link.js';
import { setAttributes } from '../../common/dom.js';
import { changed, emptyGameOf } from '../draft.js';
import type { Editor } from '../editor.js';
import type { Sketch } from '../sketch.js';
import { TOOLS, UNCONNECTED } from '../tools.js';

/** No move stays on this board, so all that is left for Reset to do is empty the hand. */
const STRINGS: Partial<Strings> = { reset: 'Put back' };

const SET_UP_STRINGS: Partial<Strings> = {
  ...STRINGS,
  notHere: 'Anywhere free will do, but not along its own colour.',
  ...Object.fromEntries(
    UNCONNECTED.map((reason) => [reason, 'It does not connect, which is fine in a set-up.']),
  ),
};

/** Every piece is on offer in a set-up. For moves, a hand that the author listed stays as it is. */
function positionFor({ tool, draft, color }: Editor, sketch: Sketch): string {
  const { colors } = emptyGameOf(draft);
  const { listed } = sketch.position;
  const allOf = (each: string) => `${each}: all`;
  if (tool === TOOLS.pieces) {
    const turn = colors.includes(color) ? color : colors[0];
    return [`turn: ${turn}`, ...colors.map(allOf), sketch.grid].join('\n');
  }
  // With no hand listed, the board offers no choice of colour.
  if (!tool.place)
    return [sketch.position.turn && `turn: ${sketch.position.turn}`, sketch.grid].join('\n');
  return [...colors.filter((each) => !listed.includes(each)).map(allOf), sketch].join('\n');
}

function trialFor({ tool, draft }: Editor): string | undefined {
  if (tool === TOOLS.answer) return /^move (\S+)$/.exec(draft.done ?? '')?.[1];
  return tool === TOOLS.trial ? draft.trial : undefined;
}

function attributesFor(editor: Editor, sketch: Sketch): Attributes {
  const { tool, draft, firstSquare } = editor;
  const { variant, moves, marks, crop } = draft;
  const shownMarks = [tool === TOOLS.crop ? crop : marks, firstSquare && `green:${firstSquare}`];
  return changed(
    { mode: 'diagram', live: '', position: positionFor(editor, sketch) },
    {
      class: tool.place ? undefined : 'pointing',
      variant,
      moves: tool.edits === 'position' ? undefined : moves,
      trial: trialFor(editor),
      marks: ['marks', 'crop'].includes(tool.edits) ? shownMarks.join(' ') : undefined,
    },
  );
}

export function canvasView(editor: Editor, sketch: Sketch): TemplateResult {
  const { tool } = editor;
  const attributes = attributesFor(editor, sketch);
  const board = html`<blokus-board
    id="canvas"
    ${ref((element) => element && setAttributes(element, attributes))}
    .strings=${tool === TOOLS.pieces ? SET_UP_STRINGS : STRINGS}
    @beforemove=${(event: BlokusEventMap['beforemove']) => {
      event.preventDefault();
      editor.place(event.detail);
    }}
    @illegalmove=${(event: BlokusEventMap['illegalmove']) => editor.place(event.detail)}
    @square=${(event: BlokusEventMap['square']) => {
      event.preventDefault();
      editor.press(event.detail.square);
    }}
  ></blokus-board>`;
  // A trial leaves the position alone, so only a new element takes the piece out of the hand.
  return html`${keyed(`${tool.label} ${attributes.trial}`, board)}`;
}
