/** The form fields that every kind with a position has. */
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_SIZE } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import { DEFAULT_RULES } from '../../engine/rules.js';
import { type VariantName, VARIANTS } from '../../engine/variants.js';
import { propertyValue } from '../../markup/settings.js';
import { counted } from '../../publish/messages.js';
import {
  buttonView,
  type Form,
  iconButtonView,
  plainOptions,
  selectView,
  wideView,
} from '../controls.js';
import type { Section } from '../section.js';
import { type Changes, removing } from '../value.js';
import type { Setup } from './setup.js';

const VARIANT_LABELS: Record<VariantName, string> = { classic: 'Classic', duo: 'Duo' };
export const LEVEL_LABELS = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
export const AID_LABELS = {
  corners: 'Open corners',
  forbidden: 'Forbidden squares',
  gains: 'Corners won',
};

/** An empty board becomes the variant's own. One with something on it keeps its size. */
function chooseVariant(setup: Setup, name: VariantName): void {
  const computer = propertyValue('computer', setup.form.value) as Color[];
  const seats = VARIANTS[name].colors.filter((color) => computer.includes(color));
  const changes = {
    variant: name === DEFAULT_RULES.variant ? undefined : name,
    computer: seats.join(' ') || undefined,
  };
  const { pieces, blocked } = setup.position.layout;
  const { size } = VARIANTS[name];
  const staysAsItIs = pieces.length || blocked.length || !setup.form.value.position;
  if (staysAsItIs) setup.form.change(changes);
  else setup.resize(size, size, changes);
}

/** A position cannot hold a piece beyond its board, so the board shrinks only once that is settled. */
function chooseSize(section: Section, setup: Setup, width: number, height: number): void {
  const beyond = setup.piecesBeyond(width, height);
  const resize = () => setup.resize(width, height);
  if (!beyond.length) return resize();
  const them = beyond.length > 1 ? 'them' : 'it';
  section.ask({
    text: `${counted(beyond.length, 'piece')} would not fit on the ${width}×${height} board. Move ${them} first, or remove ${them}.`,
    cells: beyond.flatMap(({ cells }) => cells),
    mends: { [`Remove ${them}`]: resize },
  });
}

const stepperView = (noun: string, count: number, set: (count: number) => void) =>
  html`<div class="stepper">
    ${iconButtonView(`Fewer ${noun}`, 'less', () => set(count - 1), { disabled: count <= 1 })}
    <span role="status">${count} ${noun}</span>
    ${iconButtonView(`More ${noun}`, 'add', () => set(count + 1), { disabled: count >= MAX_SIZE })}
  </div>`;

const DRAWN_ON_IT = ['moves', 'trial', 'marks', 'crop', 'solution', 'wrong'];

interface BoardFields {
  /** False where the variant is that of a whole pack, or where colours move in any order. */
  readonly hasVariant?: boolean;
  readonly hasTurn?: boolean;
  /** What Clear changes besides. */
  readonly cleared?: Changes;
}

/** The board's size, rules and turn, and the way to clear it. */
export function boardFields(
  section: Section,
  setup: Setup,
  { hasVariant = true, hasTurn = true, cleared }: BoardFields = {},
): TemplateResult {
  const { form, position, rules, colors } = setup;
  if (setup.isRecord) {
    const toPosition = () => form.change({ position: String(position), variant: rules.variant });
    return html`<p class="whole help">This board shows the end of a recorded game.</p>
      ${wideView(buttonView('Make it a position that I can rearrange', toPosition))}`;
  }
  const { width, height, turn } = position;
  const { size } = VARIANTS[rules.variant];
  const turns = { '': 'as usual', ...plainOptions(colors) };
  const clear = () =>
    setup.rearrange(
      { pieces: [], blocked: [], hands: {}, turn: undefined },
      { ...removing(DRAWN_ON_IT), ...cleared },
    );
  const variant = (form.value.variant ?? DEFAULT_RULES.variant) as VariantName;
  const variantField = selectView('Rules', VARIANT_LABELS, variant, (name) =>
    chooseVariant(setup, name),
  );
  const turnField = selectView<Color | ''>('To move', turns, turn ?? '', (color) =>
    setup.rearrange({ turn: color || undefined }),
  );
  return html`<div class="whole pair">
      ${stepperView('columns', width, (count) => chooseSize(section, setup, count, height))}
      ${stepperView('rows', height, (count) => chooseSize(section, setup, width, count))}
    </div>
    ${hasVariant ? variantField : nothing} ${hasTurn ? turnField : nothing}
    <div class="whole row">
      ${buttonView(`Full size, ${size}×${size}`, () => chooseSize(section, setup, size, size), { disabled: width === size && height === size })}
      ${buttonView('Clear the board', clear, { icon: 'remove' })}
    </div>`;
}

export const opponentFields = (form: Form, colors: readonly Color[]): TemplateResult =>
  html`${form.words('computer', 'The computer plays', plainOptions(colors))}
  ${form.choice('level', 'Its level', LEVEL_LABELS, 'medium')}
  ${form.choice('scoring', 'Scoring', { basic: 'Basic', advanced: 'With bonuses', none: 'None: practice' })}
  ${colors.length > 2 ? form.choice('players', 'Players', { 2: 'Two', 3: 'Three', 4: 'Four' }, '4') : nothing}`;
