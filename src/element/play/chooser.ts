import { css, html, nothing, type TemplateResult } from 'lit';
import { LEVEL_NUMBERS, type LevelNumber, numberOf } from '../../computer/levels.js';
import { capitalized } from '../../draw/phrases.js';
import { readRules, teamsOf } from '../../engine/rules.js';
import { VARIANT_NAMES, VARIANTS } from '../../engine/variants.js';
import { focusTarget } from '../shell/focus.js';
import type { Surface } from '../surface/surface.js';
import { action, controlsView } from '../ui/controls.js';
import type { Choice } from './choice.js';
import type { Agreement } from './friend/link.js';
import type { Parameter } from './friend/mode.js';
import { rivalsOf } from './seats.js';
import { PLAY_STRINGS } from './strings.js';

export const CHOOSER_STRINGS = {
  ...PLAY_STRINGS,
  againstComputer: 'The computer',
  againstPeople: 'Other people',
  againstLink: 'A friend, by link',
  againstLive: 'A friend, live',
  friends: 'Friends',
  friendsAndComputer: '{count}, and the computer',
  level: 'Level',
  easiestLevel: '{number}, easiest',
  hardestLevel: '{number}, hardest',
  yourColor: 'Your colour',
  edition: 'Game',
  duoEdition: 'Duo, small board',
  classicEdition: 'Classic, for {count}',
  continueGame: 'Continue',
  cancelChoice: 'Cancel',
  choiceDropped: 'Nothing was changed. To apply a choice, press New game.',
};

/** The smallest board comes first, because it suits a phone best. */
const EDITIONS = [...VARIANT_NAMES]
  .sort((one, other) => VARIANTS[one].size - VARIANTS[other].size)
  .flatMap((variant) => VARIANTS[variant].players.map((players) => ({ variant, players })));

interface ChooserOptions {
  readonly current: Choice;
  readonly hasEditions: boolean;
  /** Whether a new game would end one that the reader is playing. */
  wouldWipe(): boolean;
  /** Takes the choice for the game that is under way. */
  goOn(choice: Choice): void;
  restart(choice: Choice): void;
  /** The ways in which a friend elsewhere can be played. */
  readonly ways: readonly Parameter[];
  invite(way: Parameter, setup: Agreement, player: number): void;
}

/** What the page's fields show. */
interface Fields extends Omit<Choice, 'computer'> {
  readonly against: 'computer' | 'people' | Parameter;
  /** How many friends elsewhere play. They have the seats after the reader's. */
  readonly friends: number;
  /** Who the reader is, unless everyone plays at this board. */
  readonly player: number;
}

interface Option {
  readonly label: string;
  readonly isChosen: boolean;
  choose(): void;
}

function draftOf({ computer, ...choice }: Choice): Fields {
  const teams = teamsOf(readRules(choice));
  const isPerson = teams.map((team) => !team.some((color) => computer.includes(color)));
  const against = isPerson.every(Boolean) ? 'people' : 'computer';
  return { ...choice, against, friends: 1, player: Math.max(isPerson.indexOf(true), 0) };
}

/** The page on which the reader chooses. Nothing changes until they press one of its buttons. */
export class Chooser {
  readonly #first: Fields;
  readonly #drawn: { draft: Fields };

  constructor(
    private readonly surface: Surface,
    private readonly offer: ChooserOptions,
  ) {
    this.#first = draftOf(offer.current);
    this.#drawn = surface.host.state({ draft: this.#first });
  }

  get #words() {
    return this.surface.host.wordsFor(CHOOSER_STRINGS);
  }

  get #draft(): Fields {
    return this.#drawn.draft;
  }

  get #isSameEdition(): boolean {
    const [draft, first] = [this.#draft, this.#first];
    return draft.variant === first.variant && draft.players === first.players;
  }

  /** A writer may have seated several people, who keep their seats if only the level changes. */
  get #choice(): Choice {
    const { against, player, variant, players, level } = this.#draft;
    const { computer: given } = this.offer.current;
    const rules = readRules({ variant, players });
    const isSeatedAsGiven =
      this.#isSameEdition &&
      against === this.#first.against &&
      player === this.#first.player &&
      !teamsOf(rules)[player].some((color) => given.includes(color));
    const computer = against === 'people' ? [] : isSeatedAsGiven ? given : rivalsOf(rules, player);
    return { variant, players, computer, level };
  }

  get #setup(): Agreement {
    const { variant, players, level, player, friends } = this.#draft;
    const seats = Array.from({ length: players }, (_, after) => (player + after) % players);
    return { variant, players, level: numberOf(level), computers: seats.slice(1 + friends) };
  }

  open(variant?: Choice['variant']): void {
    this.#change(EDITIONS.find((edition) => edition.variant === variant));
    const dropped = () => this.#isChanged && this.surface.say(this.#words('choiceDropped'));
    this.surface.sheet.show(this.#words('opponent'), () => this.#view(), dropped);
    this.surface.host.focus('chooser');
  }

  get #isChanged(): boolean {
    return JSON.stringify(this.#draft) !== JSON.stringify(this.#first);
  }

  #change(change?: Partial<Fields>): void {
    const draft = { ...this.#draft, ...change };
    const player = draft.player < draft.players ? draft.player : 0;
    this.#drawn.draft = { ...draft, player, friends: Math.min(draft.friends, draft.players - 1) };
  }

  #view(): TemplateResult {
    const [words, { against, players, friends }] = [this.#words, this.#draft];
    const isWithFriends = against !== 'computer' && against !== 'people';
    const hasComputer = isWithFriends ? friends < players - 1 : against === 'computer';
    return html`<div class="chooser" tabindex="-1" ${focusTarget('chooser')}>
        ${selectView(words('opponent'), this.#opponents())}
        ${selectView(words('level'), this.#levels(), !hasComputer)}
        ${this.offer.hasEditions ? selectView(words('edition'), this.#editions()) : nothing}
        ${selectView(words('yourColor'), this.#colors(), against === 'people')}
        ${isWithFriends && players > 2 ? selectView(words('friends'), this.#friends()) : nothing}
      </div>
      ${this.#buttonsView()}`;
  }

  #buttonsView(): unknown {
    const [words, choice, { offer }, { sheet }] = [this.#words, this.#choice, this, this.surface];
    const way = offer.ways.find((each) => each === this.#draft.against);
    // A game with friends leaves the board's own as it is.
    const wouldWipe = !way && offer.wouldWipe();
    const start = () =>
      way ? offer.invite(way, this.#setup, this.#draft.player) : offer.restart(choice);
    const restart = action(words, 'newGame', start, { key: 'start' });
    const goOn = action(words, 'continueGame', () => offer.goOn(choice));
    // New game comes first, so that a second tap in its place meets Keep going and not the answer.
    return controlsView([
      { ...restart, main: true, run: () => sheet.ask(wouldWipe && words('askNewGame'), restart) },
      wouldWipe && { ...goOn, run: () => sheet.ask(false, goOn), disabled: !this.#isSameEdition },
      { ...sheet.closeAction, label: words(this.#isChanged ? 'cancelChoice' : 'close') },
    ]);
  }

  /** The option that makes a change, which is chosen if the draft is like that already. */
  #option(label: string, change: Partial<Fields>): Option {
    const isChosen = Object.entries(change).every(
      ([name, value]) => this.#draft[name as keyof Fields] === value,
    );
    return { label, isChosen, choose: () => this.#change(change) };
  }

  #opponents(): Option[] {
    return [
      this.#option(this.#words('againstComputer'), { against: 'computer' }),
      this.#option(this.#words('againstPeople'), { against: 'people' }),
      ...this.offer.ways.map((against) =>
        this.#option(this.#words(against === 'blokus-live' ? 'againstLive' : 'againstLink'), {
          against,
        }),
      ),
    ];
  }

  #friends(): Option[] {
    const most = this.#draft.players - 1;
    return Array.from({ length: most }, (_, index) => index + 1).map((count) =>
      this.#option(count < most ? this.#words('friendsAndComputer', { count }) : String(count), {
        friends: count,
      }),
    );
  }

  #levels(): Option[] {
    const labelOf = (number: LevelNumber) =>
      number === 1 || number === LEVEL_NUMBERS.length
        ? this.#words(number === 1 ? 'easiestLevel' : 'hardestLevel', { number })
        : String(number);
    return LEVEL_NUMBERS.map((level) => ({
      ...this.#option(labelOf(level), { level }),
      isChosen: level === numberOf(this.#draft.level),
    }));
  }

  #editions(): Option[] {
    return EDITIONS.map((edition) =>
      this.#option(this.#words(`${edition.variant}Edition`, { count: edition.players }), edition),
    );
  }

  #colors(): Option[] {
    return teamsOf(readRules(this.#draft)).map((team, player) =>
      this.#option(capitalized(team.map((color) => this.#words(color)).join(' + ')), { player }),
    );
  }
}

const selectView = (label: string, options: Option[], isOff = false) =>
  html`<label>
    <span .textContent=${label}></span>
    <select
      ?disabled=${isOff}
      @change=${({ target }: Event) => options[(target as HTMLSelectElement).selectedIndex].choose()}
    >
      ${options.map(
        (each) => html`<option .selected=${each.isChosen} .textContent=${each.label}></option>`,
      )}
    </select>
  </label>`;

export const chooserStyles = css`
  .chooser {
    display: grid;
    grid-template-columns: 4fr 3fr;
    gap: 0.3em 0.4em;
    outline: none;
  }
  .chooser select {
    display: block;
    width: 100%;
    height: 2.1em;
  }
  /* A field with no neighbour takes the whole row. */
  .chooser label:nth-of-type(odd):last-of-type {
    grid-column: 1 / -1;
  }
  .chooser :disabled {
    opacity: 0.4;
  }
  @container (min-width: 36em) {
    @media screen and (min-height: 33.01em) {
      .chooser {
        grid-template-columns: 1fr;
      }
    }
  }
`;
