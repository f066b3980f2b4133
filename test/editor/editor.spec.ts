import { expect, waitUntil } from '@open-wc/testing';
import { embedCode, iframeCode, linkTo, markdownCode } from '../../src/editor/code.js';
import { boardsIn, textOfFile, wholeFile } from '../../src/editor/files.js';
import { hasPhoneViewport, setViewport } from '../support/input.js';
import { writerWith } from './writer.js';

const DIAGRAM = { mode: 'diagram', position: '...\n...\nB..' };
const KEPT = { storageKey: 'test' };
const titles = (writer) => writer.all('.drafts .card b').map((each) => each.textContent);

describe('<blokus-editor> in a host', () => {
  it('offers every kind, with a picture', async () => {
    const writer = await writerWith();
    expect(writer.all('.card').map((card) => !!card.querySelector('svg'))).to.eql(
      Array(7).fill(true),
    );
    expect(writer.editor.value).to.eql({});
  });

  it('fires input for each edit alone, and stores nothing', async () => {
    const writer = await writerWith(DIAGRAM);
    await writer.press('Marks', 'Label');
    await writer.type('Label', 'Q');
    expect(writer.inputs).to.eql([]);
    await writer.type('Caption', 'Hi');
    expect(writer.inputs).to.eql(['H', 'Hi'].map((caption) => ({ ...DIAGRAM, caption })));
    expect(localStorage.length).to.equal(0);
  });

  it('keeps what is typed from the host’s shortcuts', async () => {
    const writer = await writerWith(DIAGRAM);
    const heard = [];
    writer.editor.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    await writer.type('Caption', ['a', 'Backspace', 'ArrowLeft', 'Tab']);
    expect(heard).to.eql(['Tab']);
  });

  it('goes on when its own value is handed back, and forgets it for another', async () => {
    const writer = await writerWith(DIAGRAM);
    writer.editor.addEventListener(
      'input',
      () => (writer.editor.value = { ...writer.editor.value }),
    );
    await writer.type('Caption', 'one two');
    await writer.press('Undo');
    expect(writer.editor.value.caption).to.equal('one ');
    writer.editor.value = { mode: 'play', players: 2, 'allow-undo': true };
    await writer.press('Undo');
    expect(writer.editor.value).to.eql({ mode: 'play', players: '2', 'allow-undo': '' });
  });

  it('brings its value back after something else was chosen', async () => {
    const writer = await writerWith(DIAGRAM);
    await writer.press('Make something else', 'A daily puzzle');
    expect(writer.editor.value).to.eql({ mode: 'puzzle', puzzle: 'daily', kind: 'mixed' });
    await writer.press('Undo');
    expect(writer.editor.value).to.eql(DIAGRAM);
  });

  it('publishes only what a kind takes, and keeps the rest for a change back', async () => {
    const diagram = { ...DIAGRAM, marks: 'b2', lang: 'es' };
    const writer = await writerWith(diagram);
    await writer.press('Share', 'Turn it into something else');
    await writer.choose('This board is', 'A game to play');
    expect(writer.editor.value).to.eql({ ...DIAGRAM, mode: 'play', lang: 'es' });
    await writer.choose('This board is', 'A diagram');
    expect(writer.editor.value).to.eql(diagram);
  });

  it('shows the game of a record that the board names, and publishes its number', async () => {
    const position = '(;GM[Blokus];1[a20])(;GM[Blokus Duo];B[e10])';
    const board = { mode: 'diagram', position, 'game-number': '2' };
    const writer = await writerWith(board);
    expect(writer.all('#e10')[0].getAttribute('aria-label')).to.equal('e10, blue I1');
    expect(writer.editor.value).to.eql(board);
  });

  for (const [kind, board, last, ...presses] of [
    ['a diagram', DIAGRAM, '#'],
    ['a game to play', { ...DIAGRAM, mode: 'play' }, '#'],
    ['a puzzle', { mode: 'puzzle', position: 'blue: I2\n...\nB..' }, '#'],
    ['a step', { mode: 'lesson', position: 'step: A\n...\nB..' }, '#', '1. A'],
    ['a record', { mode: 'replay', position: '(;GM[Blokus];1[a20])' }, ')'],
  ]) {
    it(`lets the writer type on in ${kind} whose text cannot be read for a moment`, async () => {
      if (hasPhoneViewport) await setViewport(360, 720);
      const writer = await writerWith(board);
      // A puzzle's verdict brings advice, which moves the fields.
      await waitUntil(() => !writer.text().includes('Counting'), '', { timeout: 30_000 });
      await writer.press(...presses, 'As text');
      const field = writer.all('.notation textarea')[0];
      field.focus();
      field.setSelectionRange(board.position.length, board.position.length);
      await writer.keys('Backspace');
      await writer.sees('Mend that under');
      await writer.keys(last);
      expect(writer.text()).not.to.include('Mend that under');
      expect(writer.all('.notation textarea:focus')).to.eql([field]);
      expect(field.closest('details').open).to.equal(true);
      expect(field.getBoundingClientRect().top).to.be.within(0, innerHeight);
    });
  }

  it('offers no code for a board that readers could not open', async () => {
    const writer = await writerWith({ ...DIAGRAM, marks: 'z9' });
    await writer.press('Share');
    await writer.sees('"z9" is off the 3×3 board');
    expect(writer.all('textarea')).to.eql([]);
  });
});

describe('the editor’s drafts', () => {
  it('are copied, named, deleted and restored', async () => {
    const writer = await writerWith({ ...DIAGRAM, caption: 'Mine' }, KEPT);
    await writer.press('Drafts', 'Copy Mine');
    await writer.keys('End', '2', 'Enter');
    await writer.press('Delete Mine');
    expect(titles(writer)).to.eql(['Mine, copy2']);
    await writer.press('Dismiss', '1 deleted draft', 'Restore');
    expect(titles(await writerWith(undefined, KEPT))).to.have.members(['Mine', 'Mine, copy2']);
  });

  it('open again where the writer was', async () => {
    const lesson = { mode: 'lesson', position: 'step: One\ntext: A\nstep: Two\ntext: B' };
    await (await writerWith(lesson, KEPT)).press('2. Two');
    const writer = await writerWith(undefined, KEPT);
    await writer.press('One');
    await writer.sees('2 of 2');
  });

  it('gain one for each file that is dropped and text that is pasted', async () => {
    const writer = await writerWith({ ...DIAGRAM, caption: 'Mine' }, KEPT);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['step: One\ntext: Look.\n'], 'course.txt'));
    dataTransfer.items.add(new File(['Dear diary'], 'diary.txt'));
    writer.editor.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    await waitUntil(() => writer.editor.value.mode === 'lesson');
    await writer.sees('diary.txt cannot be opened.');
    const clipboardData = {
      files: [],
      getData: () => 'https://example.com/#caption=Theirs&mode=play',
    };
    writer.editor.dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
    await writer.press('Drafts');
    expect(titles(writer)).to.have.members(['Theirs', 'course', 'Mine']);
  });

  it('say so when storage is full, and stay for as long as the page', async () => {
    const writer = await writerWith({ ...DIAGRAM, caption: 'Mine' }, KEPT);
    for (let size = 2 ** 22, count = 0; size;) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
    await writer.press('Full size, 20×20');
    await writer.sees('“Mine” cannot be kept');
    await writer.button('Save a file');
    await writer.press('Drafts', 'Mine');
    expect(writer.all('[role=gridcell]')).to.have.length(400);
    localStorage.clear();
    await writer.press('Fewer rows');
    expect(writer.text()).not.to.include('cannot be kept');
  });
});

describe('what the editor shares', () => {
  const board = {
    mode: 'diagram',
    caption: 'Zoë’s <b> & "co"',
    live: '',
    marks: 'a1>c3',
    position: 'blue: I2\n...\nB..',
  };
  const page = new URL('https://example.com/embed.html');

  for (const [route, text] of Object.entries({
    'embed code': embedCode(board),
    'an iframe': iframeCode(page, board),
    Markdown: `Look (closely):\n\n${markdownCode(board)}\n`,
    'a link': ` ${linkTo(page, board)}\n`,
  })) {
    it(`opens again from ${route}`, () => expect(boardsIn(text)).to.eql([board]));
  }

  it('opens again from its file', async () => {
    expect(boardsIn(await textOfFile(wholeFile(board, 'x')))).to.eql([board]);
  });

  it('reads a tag and a block as the element and the plugins do', () => {
    const position = '...\nB..';
    const tag = (attributes, inside) => `<blokus-board ${attributes}>${inside}</blokus-board>`;
    for (const text of [
      tag('mode="diagram" caption="A b"', '...<br>B..'),
      tag(`mode="diagram" caption="A b" position="${position}"`, '<pre>..\n..</pre>'),
      tag('mode="diagram" caption="A b" data-caption="C"', `<pre>${position}</pre>`),
      `> ~~~Blokus caption=“A b” {#first .wide}\n> ...\n> B..\n> ~~~`,
    ]) {
      expect(boardsIn(text), text).to.eql([{ mode: 'diagram', caption: 'A b', position }]);
    }
  });

  it('takes no script and no address from a file', () => {
    const tag = '<blokus-board mode="play" src="a.txt" onclick="x()"></blokus-board>';
    expect(boardsIn(tag)).to.eql([{ mode: 'play' }]);
  });
});

describe('axe finds nothing in the editor', () => {
  const PACK = 'puzzle: One\ndate: 2027-01-01\nblue: I2/.../.../B..';
  const LESSON = 'chapter: A\nstep: One\ndone: move b2,c2\nwrong: b2,b3 - No.\n.../.../B..';

  for (const [state, [value, ...presses]] of Object.entries({
    'the drafts': [DIAGRAM, 'Drafts'],
    'a diagram with a conflict': [{ ...DIAGRAM, marks: 'e5' }, 'I2', 'Looks', 'As text'],
    'the marks': [DIAGRAM, 'Marks', 'Label'],
    'a game to play': [{ mode: 'play', variant: 'duo' }],
    'a puzzle': [
      { mode: 'puzzle', position: 'blue: I2/.../.../B..' },
      'Show the solutions',
      'Hand',
    ],
    'a pack': [{ mode: 'puzzle', position: PACK }],
    'a lesson': [{ mode: 'lesson', position: LESSON }],
    'an exercise': [{ mode: 'lesson', position: LESSON }, '1. One', 'Wrong'],
    sharing: [DIAGRAM, 'Share', 'Iframe'],
  })) {
    it(`in ${state}, light and dark, on a phone`, async () => {
      await import('axe-core/axe.min.js');
      if (hasPhoneViewport) await setViewport(360, 720);
      const writer = await writerWith(value, KEPT);
      await writer.press(...presses);
      scrollTo(0, 0);
      for (const scheme of ['light', 'dark']) {
        writer.editor.style.colorScheme = scheme;
        const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
        const { violations } = await globalThis.axe.run(writer.editor, {
          runOnly,
          resultTypes: ['violations'],
        });
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).to.eql([]);
      }
      expect(document.documentElement.scrollWidth).to.be.at.most(innerWidth);
    });
  }
});
