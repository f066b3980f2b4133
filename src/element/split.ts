/** The element alone. It fetches each mode when a board first asks for it. */
import './define.js';
import { registerLazyMode } from './shell/mode.js';

registerLazyMode('play', () => import('./play/index.js'));
registerLazyMode('puzzle', () => import('./puzzle/index.js'));
registerLazyMode('daily', () => import('./puzzle/daily/index.js'));
registerLazyMode('diagram', () => import('./diagram/index.js'));
registerLazyMode('replay', () => import('./replay/index.js'));
registerLazyMode('lesson', () => import('./lesson/index.js'));
