import { Diagram } from '../../markup/diagram.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { DiagramMode } from './mode.js';
import { partsFor } from './parts.js';

registerMode('diagram', {
  needs: partsFor,
  *create(host, source) {
    return new DiagramMode(host, new Diagram(yield* source.content(), host.settings));
  },
});
