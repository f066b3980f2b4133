/** The tools, the board that they work on, and what the chosen tool needs under it. */
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { COLORS } from '../../../src/engine/index.js';
import type { Editor } from '../editor.js';
import type { Sketch } from '../sketch.js';
import { TOOLS } from '../tools.js';
import { canvasView } from './canvas.js';
import { buttonView, choicesView, optionsOf, selectView, valueOf } from './controls.js';
import { handView } from './hand.js';

const REMOVALS = {
  moves: 'Remove all moves',
  trial: 'Remove the trial',
  done: 'Remove the answer',
  marks: 'Remove all marks',
  crop: 'Show the whole board',
};

function penView(editor: Editor): TemplateResult {
  const { pen, tool } = editor;
  const colors = [['', 'default'] as const, ...optionsOf(COLORS)];
  // These would be read as the syntax of `marks`.
  const setLabel = (event: Event) =>
    editor.choosePen({ label: valueOf(event).replace(/[\s,;]/g, '') });
  return html`<div class="fields">
    ${selectView<string>('Colour', colors, pen.color, (color) => editor.choosePen({ color }))}
    ${
      tool === TOOLS.label
        ? html`<label>
            Label text
            <input maxlength="3" placeholder="A, B, C…" .value=${pen.label} @input=${setLabel} />
          </label>`
        : nothing
    }
  </div>`;
}

function extrasView(editor: Editor, sketch: Sketch): unknown {
  const { tool, draft } = editor;
  const { edits } = tool;
  if (edits === 'position') return tool === TOOLS.hand ? handView(editor, sketch) : nothing;
  return html`${edits === 'marks' ? penView(editor) : nothing}
    <div class="buttons">
      ${buttonView(REMOVALS[edits], () => editor.change({ [edits]: undefined }), edits in draft)}
    </div>`;
}

export function workspaceView(editor: Editor): TemplateResult {
  const { tools, tool, sketch, firstSquare } = editor;
  if (!sketch) {
    return html`<p class="help">
      Pointing needs position text that can be read. Mend the text below, undo, or clear the board.
    </p>`;
  }
  return html`${choicesView('Tool', tools, tool, (chosen) => editor.chooseTool(chosen))}
    <p class="help" role="status">
      ${firstSquare ? `From ${firstSquare}. Now press the second square.` : tool.help}
    </p>
    ${canvasView(editor, sketch)} ${extrasView(editor, sketch)}`;
}
