/** Defines `<blokus-editor>`, and the `<blokus-board>` on which its work is tried. */
import '../element/index.js';
import { define } from './define.js';
import { BlokusEditor } from './editor.js';

define('blokus-editor', BlokusEditor);

export { BlokusEditor };

declare global {
  interface HTMLElementTagNameMap {
    'blokus-editor': BlokusEditor;
  }
}
