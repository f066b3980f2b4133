/** What a game's first screen does without: the choice of an opponent, and games with friends. */
export { Chooser, chooserStyles } from './chooser.js';
export { begin, openLink } from './friend/index.js';
