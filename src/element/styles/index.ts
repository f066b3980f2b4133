import { base } from './base.js';
import { board } from './board.js';
import { controls } from './controls.js';
import { layout } from './layout.js';
import { panels } from './panels.js';

export const styles = [base, board, controls, panels, layout];
