/** The plugin in a real WordPress, from the upload of its zip to a reader's solved puzzle. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { dailyPuzzle } from '../../src/puzzle/index.js';
import { click, seen } from '../package/site.js';
import { launchChromium } from '../support/chromium.js';
import { planFor } from '../support/plan.js';
import { PASSWORD, startWordPress } from './wordpress.js';

let blog;
let browser;
before(async () => ([blog, browser] = await Promise.all([startWordPress(), launchChromium()])));
after(() => browser.close().then(blog.stop));

async function visitor(viewport = { width: 1200, height: 900 }) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(90_000);
  await page.setViewport(viewport);
  return page;
}

const press = (page, text) => page.locator(`::-p-aria([name="${text}"][role="button"])`).click();
const follow = (page, selector) =>
  Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

async function loggedIn(user) {
  const page = await visitor();
  await page.goto(`${blog.url}/wp-login.php`);
  await page.$eval(
    '#loginform',
    (form, user, password) => {
      Object.assign(form.log, { value: user });
      Object.assign(form.pwd, { value: password });
    },
    user,
    PASSWORD,
  );
  await follow(page, '#wp-submit');
  return page;
}

/** Saves a post as a user would, through the filters of their role, and returns its address. */
function publishAs(user, content) {
  const id = blog.php(`wp_set_current_user(get_user_by('login', '${user}')->ID);
    echo wp_insert_post(wp_slash(['post_title' => 'A post', 'post_status' => 'publish',
      'post_content' => base64_decode('${Buffer.from(content).toString('base64')}')]));`);
  return `${blog.url}/?p=${id}`;
}

const htmlOf = async (url) => (await fetch(url)).text();
const block = (board) =>
  `<!-- wp:blokus-board/board {"board":"${encodeURIComponent(JSON.stringify(board))}"} --><p class="wp-block-blokus-board-board">A board.</p><!-- /wp:blokus-board/board -->`;

/** The attributes of each board of a page, as a browser reads them. */
async function boardsOn(url) {
  const page = await visitor();
  await page.goto(url);
  const boards = await page.$$eval('blokus-board', (all) =>
    all.map(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    ),
  );
  const planted = await page.$$eval('.planted, [onclick], [onmouseover]', (all) => all.length);
  assert.equal(planted, 0);
  await page.close();
  return boards;
}

async function newPostWithBlock(page) {
  await page.goto(`${blog.url}/wp-admin/post-new.php`);
  await page.waitForSelector('.editor-post-title');
  await page.evaluate(
    `wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false)`,
  );
  await page.waitForSelector('.components-guide', { hidden: true });
  await page.click('.editor-post-title');
  await page.keyboard.type('Our board\n');
  await page.keyboard.type('/blokus', { delay: 50 });
  await page.locator('.components-autocomplete__result ::-p-text(Blokus)').click();
}

async function publish(page) {
  await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link.evaluate(({ href }) => href);
}

describe('the WordPress plugin', () => {
  let author;
  let puzzlePost;

  it('is tidy PHP', () => {
    execFileSync(
      'phpcs',
      [
        '--standard=PSR12',
        '--exclude=PSR1.Files.SideEffects',
        '--extensions=php',
        'integrations/wordpress',
      ],
      { stdio: 'inherit' },
    );
  });

  it('is uploaded as a zip and activated', async () => {
    const page = await loggedIn('admin');
    await page.goto(`${blog.url}/wp-admin/plugin-install.php?tab=upload`);
    await (await page.$('#pluginzip')).uploadFile('site/blokus-board-wordpress.zip');
    await follow(page, '#install-plugin-submit');
    await follow(page, '::-p-text(Activate Plugin)');
    assert.match(await page.$eval('#message', (each) => each.textContent), /Plugin activated/);
    await page.close();
  });

  it('lets an Author publish the daily puzzle, which a reader solves on a phone', async () => {
    author = await loggedIn('author');
    await newPostWithBlock(author);
    await press(author, 'The daily puzzle');
    await author.waitForSelector('blokus-board >>> [data-piece]', { visible: true });
    puzzlePost = await publish(author);

    const reader = await visitor({ width: 390, height: 720, isMobile: true, hasTouch: true });
    const hosts = new Set();
    reader.on('request', (request) => hosts.add(new URL(request.url()).host));
    // This day's puzzle has one colour, so no hand needs to be chosen.
    const date = '2027-02-01';
    await reader.evaluateOnNewDocument(`{
      const ahead = new Date('${date}T12:00') - Date.now();
      const RealDate = Date;
      Date = class extends RealDate {
        constructor(...values) { super(...(values.length ? values : [Date.now()])); }
        static now() { return RealDate.now() + ahead; }
      };
    }`);
    await reader.goto(puzzlePost);
    await reader.$eval('blokus-board', (board) => board.scrollIntoView());
    await reader.waitForSelector('blokus-board >>> [data-piece]', { visible: true });
    await reader.evaluate(`addEventListener('solve', () => (window.solved = true))`);
    const { solution } = await dailyPuzzle({ date, kind: 'mixed' });
    for (const { piece, steps, square } of solution.map(planFor)) {
      const turns = steps.map((step) => `.${step}`);
      for (const target of [`[data-piece=${piece}]`, ...turns, `#${square}`, '.place'])
        await reader.tap(`blokus-board >>> ${target}`);
    }
    await reader.waitForFunction('window.solved');
    assert.deepEqual([...hosts].filter(Boolean), [new URL(blog.url).host]);
    await reader.close();
  });

  it('lets an Author make a board in the editor, and open the post again', async () => {
    await newPostWithBlock(author);
    await press(author, 'Your own board');
    await click(author, 'blokus-editor >>> ::-p-text(A diagram)');
    await seen(author, 'blokus-editor >>> [aria-label^=L5]');
    const caption = `<b class="planted">"Tom's" -- [gallery] & c3>d1</b>`;
    await author.locator('::-p-aria([name="Caption"][role="textbox"])').fill(caption);
    await press(author, 'Done');
    const [board] = await boardsOn(await publish(author));
    assert.deepEqual([board.mode, board.caption], ['diagram', caption]);

    await author.reload();
    await author.waitForSelector('blokus-board >>> [part=caption]', { visible: true });
    assert.equal(await author.$('.block-editor-warning'), null);
  });

  it('previews a board in the editor’s frame, where later versions draw every post', async () => {
    await author.evaluate(
      `wp.data.dispatch('core/edit-post').__experimentalSetPreviewDeviceType('Tablet')`,
    );
    const frame = await (await author.waitForSelector('[name=editor-canvas]')).contentFrame();
    await frame.waitForFunction(() =>
      document.querySelector('blokus-board')?.shadowRoot?.querySelector('[part=caption]'),
    );
  });

  for (const user of ['admin', 'author']) {
    it(`keeps a shortcode of the ${user} from typography and paragraphs`, async () => {
      const record = '(;GM[Blokus Duo]C[It\'s 3x3 -- "so"...]\n\n;B[e10])';
      const post = publishAs(
        user,
        `[blokus puzzle="daily"]

        [blokus mode=diagram marks="c3>d1" LIVE loop="false" controls='none' caption=“A corner”]<br />
....<br />
BB..[/blokus]

[blokus mode="replay"]${record}[/blokus] and [[blokus]]`,
      );
      assert.deepEqual(await boardsOn(post), [
        { puzzle: 'daily' },
        {
          mode: 'diagram',
          marks: 'c3>d1',
          live: '',
          'data-controls': 'none',
          caption: 'A corner',
          position: '\n....\nBB..',
        },
        { mode: 'replay', position: record },
      ]);
    });
  }

  it('gives an Author no way to add script or markup, or to reach another host', async () => {
    const post = publishAs(
      'author',
      [
        block({ onclick: 'alert(1)' }),
        block({ 'mode"><i class="planted': '' }),
        block({ src: '//elsewhere.invalid/a.txt' }),
        block({ server: 'wss://elsewhere.invalid' }),
        block({ caption: '"><i class="planted">' }),
        `<a title="[blokus id=' onmouseover=alert(1) ']">One</a>`,
        `[blokus caption=' <a title="'] <i onclick=alert(1)> ">Two</a>`,
        `[blokus]<a title="[/blokus] <i onclick=alert(1)>">Three</a>`,
      ].join('\n'),
    );
    const boards = await boardsOn(post);
    assert.deepEqual(boards[0], { caption: '"><i class="planted">' });
    assert.doesNotMatch(JSON.stringify(boards), /elsewhere|onclick/);
    assert.match(await htmlOf(post), /src must be a file of this site/);
  });

  it('adds the loader only to a page with a board', async () => {
    assert.match(
      await htmlOf(puzzlePost),
      /<script type="module" src="[^"]*split\/loader\.js\?ver=/,
    );
    for (const url of [publishAs('author', 'No board.'), blog.url])
      assert.doesNotMatch(await htmlOf(url), /loader\.js/, url);
  });

  it('gives feeds, excerpts and readers without scripts a sentence and a link', async () => {
    const board = { mode: 'diagram', caption: 'Two corners.', position: '..../BB..' };
    const post = publishAs(
      'author',
      `${block(board)}\n[blokus caption="A game."]..../BB..[/blokus]`,
    );
    const [item] = /<item>.*?<\/item>/s.exec(
      await htmlOf(
        `${blog.url}/?feed=rss2&p=${new URL(post).searchParams.get('p')}&withoutcomments=1`,
      ),
    );
    const [excerpt] = /<description>.*<\/description>/s.exec(item);
    assert.match(excerpt, /Two corners\. See this Blokus board.*A game\. See this/s);
    assert.ok(item.includes(`Two corners. <a href="${post}">`));
    assert.doesNotMatch(item, /BB\.\.|<blokus-board/);

    const page = await visitor();
    await page.setJavaScriptEnabled(false);
    await page.goto(post);
    assert.match(
      await page.$eval('blokus-board', ({ innerText }) => innerText),
      /^Two corners\. See this/,
    );
    await page.close();
  });

  it('has logged no complaint, and leaves a post readable when it is removed', async () => {
    assert.doesNotMatch(
      existsSync(blog.log) ? readFileSync(blog.log, 'utf8') : '',
      /plugins\/blokus-board/,
    );
    blog.php(`update_option('active_plugins', []);`);
    assert.match(await htmlOf(puzzlePost), /<p class="[^"]*">A Blokus puzzle\.<\/p>/);
  });
});
