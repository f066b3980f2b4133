/**
 * A game with friends runs on a board of its own, inside the page's, and drives it as any app could:
 * by `seat`, `sync()`, events and the `controls` slot. The page's attributes and game stay as they are.
 */
import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Game, historyOf } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import type { Control } from '../../../markup/settings.js';
import type { BoardElement } from '../../live-room.js';
import type { Host } from '../../shell/host.js';
import { Mode } from '../../shell/mode.js';
import { type Action, type Actions, action, actionView } from '../../ui/controls.js';
import type { Notice } from '../../ui/frame.js';
import { FRAME_STYLES } from '../../ui/frame-styles.js';
import { share, shareableAddress } from '../../ui/share.js';
import { Sheet } from '../../ui/sheet.js';
import { type Link, writeLink } from './link.js';
import { FRIEND_STRINGS } from './strings.js';

/** The name of the link in the fragment, which says how the game is played. */
export type Parameter = 'blokus-game' | 'blokus-live';

/** How a game with friends was reached, and how it is left. */
export interface Visit {
  readonly link: Link;
  readonly start: Game;
  /** The seat of the reader who has just begun the game. */
  readonly player?: number;
  /** Goes on to another game of the same kind. */
  open(link: Link): void;
  leave(): void;
}

/** What stands under the board's own buttons. */
export interface Bar {
  readonly notice: Notice;
  readonly actions: Actions;
}

/** The others would change the game, or give one player the computer's help. */
const CONTROLS: readonly Control[] = ['resign', 'skip', 'review', 'aids', 'download', 'fullscreen'];

const PARTS =
  'frame,header,board,piece,blue,yellow,red,green,scoreboard,player,status,tray,controls,button,result,caption,error';

/** A page may keep a board's attributes in its fragment, as the embed page does. Those stay. */
function withFragment(url: URL, entry?: string): string {
  const entries = url.hash.slice(1).split('&');
  const kept = entries.filter((each) => /^\/|=/.test(each) && !/^blokus-(game|live)=/.test(each));
  url.hash = [...kept, entry ?? []].flat().join('&');
  return url.href;
}

export abstract class FriendMode extends Mode {
  protected readonly ownStyles = [...FRAME_STYLES, friendStyles];
  protected abstract readonly parameter: Parameter;
  readonly sheet = new Sheet(this.host);
  readonly #drawn = this.host.state<{ board?: BoardElement; notice?: Notice }>({});

  constructor(
    host: Host,
    protected readonly visit: Visit,
  ) {
    super(host);
  }

  /** The inner board, once it is ready. */
  protected get board(): BoardElement | undefined {
    return this.#drawn.board;
  }

  override get game(): Game {
    return this.board?.game ?? this.visit.start;
  }

  protected get words() {
    return this.host.wordsFor(FRIEND_STRINGS);
  }

  protected get leaveAction(): Action {
    const leave = () => {
      history.replaceState(history.state, '', withFragment(new URL(location.href)));
      this.visit.leave();
    };
    return action(this.words, 'leaveGame', leave);
  }

  /** It fires nothing, because the inner board fires `ready` itself. */
  override opened(): void {}

  override play(move: Move | string): boolean {
    return this.board?.play(move) ?? false;
  }

  override press(control: string): boolean {
    return super.press(control) || !!this.board?.press(control);
  }

  /** Shows a message in place of the bar's own, or with no text goes back to that. */
  say(text?: string, tone?: Notice['tone']): void {
    this.#drawn.notice = text ? { text, tone } : undefined;
    if (text) this.host.announce(text);
  }

  render(): TemplateResult {
    const { settings, element } = this.host;
    const { start, link } = this.visit;
    const page = element as BoardElement;
    const controls = CONTROLS.filter((each) => settings.controls?.includes(each) ?? true);
    const board = html`<blokus-board
      exportparts=${PARTS}
      seat="none"
      variant=${start.rules.variant}
      players=${start.rules.players}
      scoring=${start.rules.scoring}
      corners=${start.rules.corners}
      first=${start.rules.first}
      shared-turn=${start.rules.sharedTurn}
      position=${String(historyOf(start)[0].position)}
      moves=${start.moves.join(' ')}
      level=${link.level}
      seed=${link.id}
      caption=${settings.caption}
      show=${settings.show}
      controls=${controls.join(' ') || 'none'}
      .orientation=${page.orientation}
      ?sound=${settings.sound}
      ?hands-off=${settings.handsOff}
      ?no-coordinates=${settings.noCoordinates}
      .strings=${page.strings}
      .bot=${page.bot}
      @ready=${this.#ready}
    >
      <div slot="controls" class="friends">${this.sheet.view() ?? this.#barView()}</div>
      <slot name="controls" slot="controls"></slot>
    </blokus-board>`;
    return html`${keyed(this, board)}`;
  }

  /** The inner board has its start, and can be given its seats and moves. */
  protected abstract connect(board: BoardElement): void;

  protected abstract bar(): Bar;

  /** Keeps the game in the page's address, so that a reload comes back to it. */
  protected remember(link: Link): void {
    history.replaceState(history.state, '', this.#addressOf(new URL(location.href), link));
  }

  protected send(sentence: string, link: Link): void {
    const address = this.#addressOf(shareableAddress(), link);
    void share(this, this.words('sendLink'), `${sentence}\n${address}`);
  }

  #addressOf(page: URL, link: Link): string {
    return withFragment(page, `${this.parameter}=${writeLink(link)}`);
  }

  readonly #ready = ({ target }: Event) => {
    if (this.board) return;
    this.#drawn.board = target as BoardElement;
    this.connect(this.#drawn.board);
  };

  #barView(): TemplateResult {
    const bar = this.bar();
    const { text, tone } = this.#drawn.notice ?? bar.notice;
    return html`<p class=${tone ?? ''} .textContent=${text}></p>
      ${bar.actions.map((each) => (each ? actionView(each) : nothing))}`;
  }
}

const friendStyles = css`
  .friends {
    display: flex;
    flex-basis: 100%;
    align-items: center;
    gap: 0.25em;
    min-height: 2.75em;
  }
  .friends > p {
    flex: 1;
    padding: 0 0.2em;
    font-size: 0.75em;
    line-height: 1.15;
  }
  .friends > button {
    flex: none;
    flex-direction: column;
    gap: 0.1em;
    min-width: 3.2em;
    min-height: 2.75em;
    padding: 0 0.3em;
  }
  .friends > button span {
    font-size: 0.68em;
  }
  .friends label {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .friends input {
    flex: 1;
    height: 2.1em;
    padding: 0 0.3em;
  }
  @container (min-width: 36em) {
    @media (min-height: 33.01em) {
      .friends {
        flex-wrap: wrap;
      }
      .friends > p {
        flex-basis: 100%;
        font-size: 0.875em;
      }
      .friends > button {
        flex: 1;
      }
    }
  }
`;
