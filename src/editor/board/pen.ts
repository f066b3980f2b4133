/** The tool that draws marks, with the shape, colour and label that the writer last chose. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { cellsWithin, drawMark, type Mark } from '../../draw/marks.js';
import { drawnState } from '../../element/shell/host.js';
import { boundsOf, type Cell, squareOf } from '../../engine/cells.js';
import { type Color, COLORS } from '../../engine/colors.js';
import { buttonView, choicesView, plainOptions, selectView, textView } from '../controls.js';
import type { Tool } from './tool.js';

const SHAPES = { square: 'Square', area: 'Area', arrow: 'Arrow', label: 'Label' };

const HELP = {
  square: 'Press a square to highlight it, and again to take that off.',
  area: 'Drag over an area, or press two opposite corners. The same again takes it off.',
  arrow: 'Drag an arrow, or press its two ends. The same again takes it off.',
  label: 'Press a square to label it, and again to take that off.',
};

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The rectangle with these opposite corners. */
export const cellsBetween = (one: Cell, other: Cell): Cell[] => cellsWithin(boundsOf([one, other]));

/** A mark as the `marks` attribute has it. */
export function markText({ kind, cells, color, text }: Mark): string {
  const [from, to] = [cells[0], cells[cells.length - 1]].map(squareOf);
  const rest = { label: `=${text}`, arrow: `>${to}`, highlight: to === from ? '' : `-${to}` }[kind];
  return `${color ? `${color}:` : ''}${from}${rest}`;
}

interface PenChoice {
  shape: keyof typeof SHAPES;
  color: Color | '';
  label: string;
}

export class Pen {
  readonly #choice: PenChoice;

  constructor(host: ReactiveControllerHost) {
    this.#choice = drawnState<PenChoice>(host, { shape: 'square', color: '', label: '' });
  }

  /** `isPlain` is for a record, whose marks have no colour and no areas. */
  tool(marks: readonly Mark[], change: (marks: Mark[]) => void, { isPlain = false } = {}): Tool {
    const { shape, label } = this.#choice;
    const color = this.#choice.color || undefined;
    const toggle = (mark: Mark) => {
      const isTwin = ({ kind, cells }: Mark) =>
        kind === mark.kind && `${cells}` === `${mark.cells}`;
      change(marks.some(isTwin) ? marks.filter((each) => !isTwin(each)) : [...marks, mark]);
    };
    const spanned = (from: Cell, to: Cell): Mark =>
      shape === 'arrow' && from !== to
        ? { kind: 'arrow', cells: [from, to], color }
        : { kind: 'highlight', cells: cellsBetween(from, to), color };
    const text = label || LETTERS.find((letter) => marks.every((mark) => mark.text !== letter));
    const press = (cell: Cell) =>
      toggle(
        shape === 'label'
          ? { kind: 'label', cells: [cell], color, text: text ?? '?' }
          : spanned(cell, cell),
      );
    const span = {
      draw: (from: Cell, to: Cell) => drawMark(spanned(from, to)),
      make: (from: Cell, to: Cell) => toggle(spanned(from, to)),
    };
    return {
      label: 'Marks',
      icon: 'marks',
      help: HELP[shape],
      ...(shape === 'area' || shape === 'arrow' ? { span } : { press }),
      panel: html`${this.#view(isPlain)}
      ${buttonView('Remove all marks', () => change([]), { disabled: !marks.length })}`,
    };
  }

  #view(isPlain: boolean): TemplateResult {
    const { shape, color, label } = this.#choice;
    const { square, arrow } = SHAPES;
    const shapes = isPlain ? { square, arrow, label: SHAPES.label } : SHAPES;
    const colors = { '': 'purple', ...plainOptions(COLORS) };
    // These would be read as the syntax of `marks`.
    const setLabel = (text: string) =>
      (this.#choice.label = [...text.replace(/[\s,;]/g, '')].slice(0, 3).join(''));
    return html`${choicesView('Mark', shapes, shape, (shape) => (this.#choice.shape = shape))}
      <div class="fields">
        ${isPlain ? nothing : selectView<Color | ''>('Colour', colors, color, (color) => (this.#choice.color = color))}
        ${shape === 'label' ? textView('Label', label, setLabel, { example: 'A, B, C…' }) : nothing}
      </div>`;
  }
}
