import { readFragment, writeFragment } from '../../src/embed/link.js';
import { linkedBoard } from '../../src/embed/linked-board.js';
import { find } from '../common/dom.js';

function show(): void {
  const attributes = readFragment(location.hash);
  find('#board').replaceChildren(linkedBoard(attributes));
  find<HTMLAnchorElement>('#edit').hash = writeFragment(attributes);
}

addEventListener('hashchange', show);
show();
