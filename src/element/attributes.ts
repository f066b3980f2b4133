import { LitElement } from 'lit';
import type { Color } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import {
  attributeOf,
  attributeValue,
  type Control,
  type Given,
  propertyValue,
  SETTING_NAMES,
  type SettingName,
} from '../markup/settings.js';

/** A setter takes the typed value or the attribute's text, and `null` restores the default. */
type Settable<Value extends string | number | boolean> = Value | `${Value}` | null;

/** Chooses a move for the colour on turn. The signal aborts if the move is no longer wanted. */
export type Bot = (
  game: Game,
  options: { signal: AbortSignal },
) => Promise<Move | string> | Move | string;

const SETTING_OF_ATTRIBUTE = new Map(
  SETTING_NAMES.flatMap((name) =>
    ['', 'data-'].map((prefix) => [prefix + attributeOf(name), name]),
  ),
);

/**
 * The attributes and their properties. They only keep what they are given: a bad value is reported
 * when the board loads, so that no setter throws.
 */
export abstract class BlokusAttributes extends LitElement {
  /** What the board is for. The default is `play`. @attr */
  declare mode: Settable<'play' | 'puzzle' | 'diagram' | 'replay' | 'lesson'>;
  /** The default is 4. Two players have two colours each, and three share green. @attr */
  declare players: Settable<4 | 3 | 2>;
  /** The default is `basic`. `none` is the practice round. @attr */
  declare scoring: Settable<'basic' | 'advanced' | 'none'>;
  /** The default is `classic`. Duo always has two players. @attr */
  declare variant: Settable<'classic' | 'duo'>;
  /** Whether a colour starts on `any` free corner, the default, or on its own. @attr */
  declare corners: Settable<'any' | 'fixed'>;
  /** The colour that starts, unless the position names a turn. The default is blue. @attr */
  declare first: Settable<Color>;
  /** Who moves green with three players: each in turn, the default, or whoever is behind. @attr shared-turn */
  declare sharedTurn: Settable<'rotate' | 'trailing'>;
  /** Keeps a piece off the board while it is someone else's turn. @attr hands-off */
  declare handsOff: Settable<boolean>;
  /** Lets moves be taken back. A practice round always does. @attr allow-undo */
  declare allowUndo: Settable<boolean>;
  /** The players' names, separated by commas. Reads as an array. @attr */
  declare names: readonly string[] | string | null;
  /** The colours whose players are the computer. Reads as an array. @attr */
  declare computer: readonly Color[] | string | null;
  /** The colours whose players sit at this board, or `none` to watch. The others' moves come by `sync()`. @attr */
  declare seat: readonly Color[] | string | null;
  /** The WebSocket URL for live play, which also needs `dist/live.js`. @attr */
  declare server: string | null;
  /** How well the computer plays, from 1 to 8 or by name. The default is `medium`. @attr */
  declare level: Settable<'medium' | 'easy' | 'hard' | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8>;
  /** Position text, a record, a lesson or a pack of puzzles to start from. Reads as text. @attr */
  declare position: Position | string | null;
  /** Moves played on from the start, separated by spaces. Reads as text. @attr */
  declare moves: readonly (Move | string)[] | string | null;
  /** The URL of position text, a `.blksgf` record, a lesson or a pack. @attr */
  declare src: string | null;
  /** Which game of a record with several, from 1. @attr game-number */
  declare gameNumber: Settable<number>;
  /** A generated puzzle. It implies `mode="puzzle"`. @attr */
  declare puzzle: Settable<'daily' | 'random'>;
  /** The daily puzzle's day, as `YYYY-MM-DD`. The default is the reader's today. @attr */
  declare date: string | null;
  /** The day of a site's daily puzzle 1, as `YYYY-MM-DD`. The default is 2026-01-01. @attr start-date */
  declare startDate: string | null;
  /** How often the daily puzzle changes. The default is `day`. @attr */
  declare every: Settable<'day' | 'week'>;
  /** Of a generated puzzle. The default is `chain`, and `mixed` has the four in turn. @attr */
  declare kind: Settable<'chain' | 'branch' | 'pair' | 'fill' | 'mixed'>;
  /** Of a generated puzzle. The default is `medium`. @attr */
  declare difficulty: Settable<'medium' | 'easy' | 'hard'>;
  /** Any text, which gives a site its own sequence of daily puzzles. @attr */
  declare series: string | null;
  /** Any text, which fixes a random puzzle or the computer's choices. @attr */
  declare seed: string | null;
  /** Moves that solve a puzzle too large to solve on the spot, for hints and giving up. @attr */
  declare solution: readonly (Move | string)[] | string | null;
  /** Where a replay, lesson, pack or diagram opens: a move, step or puzzle number, or `end`. @attr */
  declare step: Settable<number | 'end'>;
  /** The text under a diagram, or the title of any other board. @attr */
  declare caption: string | null;
  /** The region of a diagram or replay to show, as in `a1-f6`. @attr */
  declare crop: string | null;
  /** Highlights, labels and arrows on a diagram or replay, as in `c3 c3-e5 c3=A c3>e5`. @attr */
  declare marks: string | null;
  /** A move that a diagram shows with its verdict. @attr */
  declare trial: string | null;
  /** Overlays: `corners`, `forbidden`, `gains`, `numbers` and, in a diagram, `hands`, `pieces`, `scores`, `pass`. @attr */
  declare show: string | null;
  /** Lets the reader try pieces on a diagram. @attr */
  declare live: Settable<boolean>;
  /** Makes a diagram an exercise: `move` and the right moves, `best` or `win`. It implies `live`. @attr */
  declare done: string | null;
  /** An exercise's wrong tries, as in `c3,d3 e4,e5 - Why it fails`, separated by `|`. @attr */
  declare wrong: string | null;
  /** What an exercise says when it is done. @attr */
  declare praise: string | null;
  /** What an exercise says when a try misses. @attr */
  declare retry: string | null;
  /** Hides the column letters and row numbers. @attr no-coordinates */
  declare noCoordinates: Settable<boolean>;
  /** The colour whose start is turned towards the reader, to the bottom left. @attr */
  declare orientation: Settable<Color>;
  /** Gives each placement a quiet click. The reader has a switch for it too. @attr */
  declare sound: Settable<boolean>;
  /** The optional controls to show, separated by spaces, or `none`. The default is all. @attr */
  declare controls: readonly Control[] | string | null;
  /** Plays a replay, or a diagram's `moves`, while it is in view. @attr */
  declare autoplay: Settable<boolean>;
  /** Begins again when `autoplay` reaches the end. @attr */
  declare loop: Settable<boolean>;
  /** Keeps progress in `localStorage` under this key. @attr storage-key */
  declare storageKey: string | null;

  /** Chooses the moves of the `computer` colours in place of the built-in computer: `async (game, { signal }) => move`. */
  declare bot: Bot | null | undefined;

  /** @ignore */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SETTING_OF_ATTRIBUTE.keys()];
  }

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        get(this: BlokusAttributes) {
          return propertyValue(name, this.given);
        },
        set(this: BlokusAttributes, value: unknown) {
          this.given[name] = value;
          this.settingChanged(name);
        },
      });
    }
  }

  /** @internal */
  protected readonly given: Given = {};

  /** @internal Called whenever one has been set, even to the value that it had. */
  protected abstract settingChanged(name: SettingName): void;

  /** @ignore */
  override attributeChangedCallback(attribute: string): void {
    const name = SETTING_OF_ATTRIBUTE.get(attribute);
    if (!name) return;
    this.given[name] = attributeValue(name, (each) => this.getAttribute(each));
    this.settingChanged(name);
  }

  /** @ignore Vue unsets a number by setting the property to 0 and then removing the attribute. */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = SETTING_OF_ATTRIBUTE.get(attribute);
    if (name && this.given[name] === 0) this.attributeChangedCallback(attribute);
  }

  override connectedCallback(): void {
    // A property that was set before the element was defined hides the class's own setter.
    for (const [name, value] of Object.entries(this)) {
      const hidesSetter = name in Object.getPrototypeOf(this);
      if (hidesSetter && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    super.connectedCallback();
  }
}
