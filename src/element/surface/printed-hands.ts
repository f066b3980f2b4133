import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { handView } from '../ui/hand.js';
import type { Surface } from './surface.js';

/** On paper nobody can switch colours, so the hands that are not in the tray are listed too. */
export function printedHandsView(surface: Surface): unknown {
  const { figure, colors = [] } = surface.scene();
  const others = colors.filter((color) => color !== figure.color);
  return guard([figure], () =>
    others.map(
      (color) =>
        html`<div class="printed">${handView(color, figure.game.position.hand(color), 36)}</div>`,
    ),
  );
}
