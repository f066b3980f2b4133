import { html, type TemplateResult } from 'lit/html.js';
import { describeGains } from '../../draw/describe.js';
import { sentences } from '../../draw/phrases.js';
import { type Refusal, refusal } from '../../engine/check.js';
import type { Color } from '../../engine/colors.js';
import { cornerChanges } from '../../engine/gains.js';
import type { Game } from '../../engine/game.js';
import { historyOf, sharedPlayerIn } from '../../engine/history.js';
import type { Move } from '../../engine/move.js';
import { handBits } from '../../engine/position.js';
import { ownerOf } from '../../engine/rules.js';
import { toSgf } from '../../sgf/write.js';
import { withMoves } from '../content.js';
import type { Host } from '../host.js';
import type { Held } from '../input/held.js';
import { memo } from '../memo.js';
import { type GameEntry, movesSince, startId } from '../saved/entries.js';
import { Slot, Store } from '../saved/store.js';
import type { Settings } from '../../markup/settings.js';
import { download } from '../views/download.js';
import { resultView, scoreboardView, type Seats, turnLine } from '../views/players.js';
import { tableView } from '../views/table.js';
import { computerPlayers, Thinker } from './computer-seats.js';
import type { Surround } from './mode.js';
import { Table } from './table.js';

/** A game by the rules: colours take turns, and people or the computer play them. */
export class PlayMode extends Table {
  readonly #overridden: (settings: Settings) => Settings;
  readonly #slot: Slot<GameEntry>;
  readonly #opponent = new Thinker();
  readonly #adviser = new Thinker();
  /** The colours whose pass has been reported. */
  #passed: readonly Color[] = [];

  /** `overrides` are for a game inside a lesson or a replay. */
  constructor(host: Host, start: Game, overrides: Partial<Settings> = {}) {
    super(host, start);
    this.#overridden = memo((settings) => ({ ...settings, ...overrides }));
    this.#slot = new Slot(new Store(this.#settings.storageKey), startId('game', start));
    this.current = this.#stored() ?? start;
    if (this.game.lastMove) this.#passed = this.game.passed;
  }

  override get colors(): readonly Color[] {
    return [];
  }

  /** While the computer thinks, the tray has the next colour that a person will play. */
  override get color(): Color {
    const { game } = this;
    const { colors, turn = colors[0], passed, rules } = game;
    const computers = this.#computers;
    const from = colors.indexOf(turn);
    const coming = [...colors.slice(from), ...colors.slice(0, from)];
    const people = coming.filter(
      (color) => !computers.includes(ownerOf(rules, color) ?? sharedPlayerIn(game)),
    );
    return people.find((color) => !passed.includes(color)) ?? people[0] ?? turn;
  }

  override get mayHover(): boolean {
    return !(this.#settings.handsOff && this.#waiting);
  }

  get #settings(): Settings {
    return this.#overridden(this.host.settings);
  }

  get #computers(): number[] {
    return computerPlayers(this.game, this.#settings);
  }

  get #waiting(): boolean {
    return this.#computers.includes(this.game.player!);
  }

  get #seats(): Seats {
    return { names: this.#settings.names, computers: this.#computers };
  }

  /** The last moment at which a person had the move, if moves may be taken back. */
  get #undone(): Game | undefined {
    const earlier = historyOf(this.game).slice(this.start.moves.length, -1);
    return earlier.filter((game) => !this.#computers.includes(game.player!)).pop();
  }

  get #mayUndo(): boolean {
    return this.#settings.allowUndo || this.game.rules.scoring === 'none';
  }

  override opened(): void {
    super.opened();
    this.#reportPasses();
  }

  override play(move: Move | string): boolean {
    if (!this.#waiting) return super.play(move);
    this.say(this.host.words('notYourTurn'));
    return false;
  }

  override undo(): void {
    const game = this.#mayUndo && this.#undone;
    if (!game) return;
    this.goTo(game);
    this.say(this.host.words('undone'));
  }

  override reset(): void {
    this.#opponent.stop();
    super.reset();
  }

  override wake(): void {
    if (!this.mayHover && this.holder.cells) this.holder.withdraw();
    if (!this.#waiting || !this.host.watched) return this.#opponent.stop();
    this.#adviser.stop();
    this.#opponent.think(this.game, this.#settings, (move) => this.make(move));
  }

  override stop(): void {
    this.#opponent.stop();
    this.#adviser.stop();
  }

  override restore(): void {
    const game = this.#stored();
    if (game && movesSince(this.start, game) !== movesSince(this.start, this.game)) this.goTo(game);
  }

  override heldChanged(before?: Held): void {
    super.heldChanged(before);
    if (this.holder.held && !this.mayHover) this.notice = { text: this.host.words('handsOff') };
  }

  protected override check(color: Color, squares: readonly string[]): Refusal | undefined {
    const { turn } = this.game;
    return color === turn
      ? super.check(color, squares)
      : refusal(turn ? 'wrong-color' : 'game-over', squares);
  }

  protected override changed(): void {
    super.changed();
    this.#adviser.stop();
    this.#passed = this.#passed.filter((color) => this.game.passed.includes(color));
    const { held } = this.holder;
    if (held && (this.game.over || !(handBits(this.game.position, this.color) & held.shape.bit)))
      this.holder.putBack();
    this.#slot.update(() => ({ moves: movesSince(this.start, this.game) }));
  }

  protected moved(): void {
    const { game, host } = this;
    this.#reportPasses();
    if (game.over || !this.#waiting) host.announce(turnLine(host, game, this.#seats));
    if (game.over && game === this.game)
      host.emit('gameover', { scores: game.scores, winners: game.winners });
  }

  render({ header, actions = [], note }: Surround = {}): TemplateResult {
    const { game, host } = this;
    const seats = this.#seats;
    const underWay = !game.over && game.moves.length > this.start.moves.length;
    const newGame = {
      name: 'newGame',
      run: () => this.ask(underWay && 'askNewGame', 'newGame', () => this.reset()),
    } as const;
    const record = {
      name: 'download',
      run: () => download(toSgf(game, { names: seats.names })),
    } as const;
    const undo =
      this.#mayUndo && ({ name: 'undo', disabled: !this.#undone, run: () => this.undo() } as const);
    const out = game.passed
      .filter((color) => handBits(this.start.position, color))
      .map((color) => host.words(color));
    return tableView(this, {
      header: html`${header}${scoreboardView(host, game, seats)}`,
      headline: turnLine(host, game, seats),
      turn: game.turn,
      idle: game.over
        ? host.words(game.rules.scoring)
        : out.length
          ? host.about('areOut', 'blue', { colors: out, count: out.length })
          : this.#waiting
            ? host.words('thinking')
            : !underWay && note,
      busy: this.#adviser.busy,
      result: game.over && resultView(host, game, seats),
      actions: game.over
        ? [{ ...newGame, main: !actions.length }, undo, record, ...actions]
        : [
            undo,
            { name: 'suggest', disabled: this.#waiting, run: () => this.#suggest() },
            ...actions,
          ],
      menu: [newGame, record],
      roomy: actions.some(Boolean),
      note,
    });
  }

  #stored(): Game | undefined {
    return this.#slot.read(({ moves }) => withMoves(this.start, moves));
  }

  #reportPasses(): void {
    const { game, host } = this;
    const fresh = game.passed.filter((color) => !this.#passed.includes(color));
    this.#passed = game.passed;
    const lines = fresh.map((color) =>
      host.about(handBits(game.position, color) ? 'passes' : 'finished', color),
    );
    if (lines.length) this.say(sentences(...lines), 'news');
    for (const color of fresh) host.emit('pass', { color });
  }

  #suggest(): void {
    const { game, host } = this;
    const show = (move: Move) => {
      this.holder.hover(move.placement);
      const suggestion = host.words('suggestion', {
        piece: move.piece,
        count: move.squares.length,
      });
      this.say(sentences(suggestion, describeGains(host.words, cornerChanges(game, move))));
      host.announce(move.squares.join(' '));
    };
    this.#adviser.stop();
    this.#adviser.think(game, { ...this.#settings, level: 'hard' }, show, 0);
    host.redraw();
  }
}
