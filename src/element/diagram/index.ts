import { Diagram } from '../../markup/diagram.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { DiagramMode, partsFor } from './mode.js';

registerMode('diagram', {
  needs: partsFor,
  *create(host, source) {
    return new DiagramMode(host, new Diagram(yield* source.content(), host.settings));
  },
});
