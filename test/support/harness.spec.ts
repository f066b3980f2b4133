/** The harness itself: if these fail, the browser or its driver is at fault, not the element. */
import { expect, fixture, waitUntil } from '@open-wc/testing';
import {
  emulate,
  hasMediaEmulation,
  hasPhoneViewport,
  hasTouch,
  mouse,
  press,
  setViewport,
  touch,
  wheel,
} from './input.js';
import { openPage, OTHER_ORIGIN, respond } from './pages.js';

/** A focused pad, and a line for each real event of these types that reaches it. */
async function record(types, describe) {
  const pad = await fixture('<div tabindex="0" style="height: 3000px; touch-action: none"></div>');
  const log = [];
  for (const type of types)
    pad.addEventListener(type, (event) => event.isTrusted && log.push(describe(event)));
  pad.focus({ preventScroll: true });
  return log;
}

const place = (event) => `${event.type} ${event.pointerType} ${event.clientX},${event.clientY}`;

describe('the harness', () => {
  it('drags and clicks with a mouse', async () => {
    await mouse.move(20, 30);
    const log = await record(
      ['pointerdown', 'pointermove', 'pointerup'],
      (event) => `${place(event)} ${event.buttons}`,
    );
    await mouse.down();
    await mouse.move(120, 130);
    await mouse.up();
    await mouse.click(50, 60);
    expect(log).to.include.members([
      'pointerdown mouse 20,30 1',
      'pointermove mouse 120,130 1',
      'pointerup mouse 120,130 0',
      'pointerdown mouse 50,60 1',
      'pointerup mouse 50,60 0',
    ]);
  });

  it('presses keys', async () => {
    const log = await record(['keydown'], (event) => {
      event.preventDefault();
      return `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
    });
    const chords = [
      'r',
      'Shift+R',
      ' ',
      'Enter',
      'Escape',
      'ArrowLeft',
      'Home',
      'PageDown',
      'Tab',
      ']',
      'f',
    ];
    for (const chord of chords) await press(chord);
    expect(log.filter((chord) => !chord.endsWith('Shift'))).to.eql(chords);
  });

  it('works buttons by keyboard', async () => {
    const row = await fixture('<p><button>1</button><button>2</button></p>');
    const clicked = [];
    row.addEventListener('click', (event) => clicked.push(event.target.textContent));
    row.firstChild.focus();
    for (const chord of ['Tab', 'Enter', 'Shift+Tab', ' ']) await press(chord);
    expect(clicked).to.eql(['2', '1']);
  });

  it('scrolls with the wheel', async () => {
    await record([], place);
    await wheel(100, 100, 200);
    await waitUntil(() => scrollY > 0, 'no scroll', { timeout: 10_000 });
  });

  (hasTouch ? it : it.skip)('touches with two fingers', async () => {
    const log = await record(
      ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'click'],
      place,
    );
    await touch.tap(30, 30);
    await touch.start(50, 50);
    await touch.start(200, 200, 1);
    await touch.end(1);
    await touch.move(90, 90);
    await touch.cancel();
    expect(
      log
        .filter((line) => line.includes('touch'))
        .map((line) => line.replace(/cancel.*/, 'cancel')),
    ).to.eql([
      'pointerdown touch 30,30',
      'pointerup touch 30,30',
      'click touch 30,30',
      'pointerdown touch 50,50',
      'pointerdown touch 200,200',
      'pointerup touch 200,200',
      'pointermove touch 90,90',
      'pointercancel',
    ]);
    expect(matchMedia('(pointer: coarse)').matches).to.equal(true);
  });

  (hasMediaEmulation ? it : it.skip)('emulates media', async () => {
    await emulate({ dark: true, forcedColors: true, reducedMotion: true, print: true });
    const query =
      'print and (prefers-color-scheme: dark) and (forced-colors) and (prefers-reduced-motion)';
    expect(matchMedia(query).matches).to.equal(true);
  });

  it('sets the viewport', async () => {
    const width = hasPhoneViewport ? 320 : 640;
    await setViewport(width, 700);
    expect([innerWidth, innerHeight]).to.eql([width, 700]);
  });

  it('puts everything back after a test', () => {
    expect([innerWidth, innerHeight, scrollY]).to.eql([1000, 800, 0]);
    expect(matchMedia('print, (forced-colors), (pointer: coarse)').matches).to.equal(false);
  });

  it('serves responses to order', async () => {
    const response = await fetch(respond('<p>Gone', { status: 404, type: 'html', delay: 20 }));
    expect([response.status, await response.text()]).to.eql([404, '<p>Gone']);
    expect(response.headers.get('Content-Type')).to.contain('text/html');
  });

  it('serves pages with their own headers, and a second origin', async () => {
    const script = (name, origin) =>
      `<script src="${respond(`document.title += "${name}"`, { type: 'js', origin })}"></script>`;
    const html = script('near', location.origin) + script('far', OTHER_ORIGIN);
    const headers = { 'Content-Security-Policy': "default-src 'self'" };
    expect((await openPage(html)).contentDocument.title).to.equal('nearfar');
    expect((await openPage(html, { headers })).contentDocument.title).to.equal('near');
  });
});
