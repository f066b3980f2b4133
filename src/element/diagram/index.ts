import { readingDiagram } from '../../markup/diagram.js';
import '../define.js';
import { registerMode } from '../shell/mode.js';
import { DiagramMode, partsFor } from './mode.js';

registerMode('diagram', {
  read: readingDiagram,
  needs: partsFor,
  create: (host, board) => new DiagramMode(host, board),
});
