import { css, html, nothing, type TemplateResult } from 'lit';
import { LEVEL_NUMBERS, type LevelNumber, numberOf } from '../../computer/levels.js';
import { capitalized } from '../../draw/phrases.js';
import { readRules, teamsOf } from '../../engine/rules.js';
import { focusTarget } from '../shell/focus.js';
import type { Surface } from '../surface/surface.js';
import { action, controlsView } from '../ui/controls.js';
import type { Choice } from './choice.js';
import { CHOOSER_STRINGS } from './chooser-strings.js';
import { rivalsOf } from './seats.js';

const EDITIONS = [
  { variant: 'duo', players: 2 },
  { variant: 'classic', players: 4 },
  { variant: 'classic', players: 3 },
  { variant: 'classic', players: 2 },
] as const;

interface Offer {
  readonly current: Choice;
  readonly hasEditions: boolean;
  /** Whether a new game would end one that the reader is playing. */
  wouldWipe(): boolean;
  /** Takes the choice for the game that is under way. */
  goOn(choice: Choice): void;
  restart(choice: Choice): void;
}

/** What the page's fields show. */
interface Draft extends Omit<Choice, 'computer'> {
  readonly against: 'computer' | 'people';
  /** Who the reader is, unless everyone plays at this board. */
  readonly player: number;
}

interface Option {
  readonly label: string;
  readonly isChosen: boolean;
  choose(): void;
}

function draftOf({ computer, ...choice }: Choice): Draft {
  const teams = teamsOf(readRules(choice));
  const isPerson = teams.map((team) => !team.some((color) => computer.includes(color)));
  const against = isPerson.every(Boolean) ? 'people' : 'computer';
  return { ...choice, against, player: Math.max(isPerson.indexOf(true), 0) };
}

/** The page on which the reader chooses. Nothing changes until they press one of its buttons. */
export class Chooser {
  readonly #first: Draft;
  readonly #drawn: { draft: Draft };

  constructor(
    private readonly surface: Surface,
    private readonly offer: Offer,
  ) {
    this.#first = draftOf(offer.current);
    this.#drawn = surface.host.state({ draft: this.#first });
  }

  get #words() {
    return this.surface.host.wordsFor(CHOOSER_STRINGS);
  }

  get #draft(): Draft {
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

  open(variant?: Choice['variant']): void {
    this.#change(EDITIONS.find((edition) => edition.variant === variant));
    const dropped = () => this.#isChanged && this.surface.say(this.#words('choiceDropped'));
    this.surface.sheet.show(this.#words('opponent'), () => this.#view(), dropped);
    this.surface.host.focus('chooser');
  }

  get #isChanged(): boolean {
    return JSON.stringify(this.#draft) !== JSON.stringify(this.#first);
  }

  #change(change?: Partial<Draft>): void {
    const draft = { ...this.#draft, ...change };
    this.#drawn.draft = { ...draft, player: draft.player < draft.players ? draft.player : 0 };
  }

  #view(): TemplateResult {
    const [words, isOff] = [this.#words, this.#draft.against === 'people'];
    return html`<div class="chooser" tabindex="-1" ${focusTarget('chooser')}>
        ${selectView(words('opponent'), this.#opponents())}
        ${selectView(words('level'), this.#levels(), isOff)}
        ${this.offer.hasEditions ? selectView(words('edition'), this.#editions()) : nothing}
        ${selectView(words('yourColor'), this.#colors(), isOff)}
      </div>
      ${this.#buttonsView()}`;
  }

  #buttonsView(): unknown {
    const [words, choice, { offer }, { sheet }] = [this.#words, this.#choice, this, this.surface];
    const wouldWipe = offer.wouldWipe();
    const restart = action(words, 'newGame', () => offer.restart(choice), { key: 'start' });
    const goOn = action(words, 'continueGame', () => offer.goOn(choice));
    // New game comes first, so that a second tap in its place meets Keep going and not the answer.
    return controlsView([
      { ...restart, main: true, run: () => sheet.ask(wouldWipe && words('askNewGame'), restart) },
      wouldWipe && { ...goOn, run: () => sheet.ask(false, goOn), disabled: !this.#isSameEdition },
      { ...sheet.closeAction, label: words(this.#isChanged ? 'cancelChoice' : 'close') },
    ]);
  }

  /** The option that makes a change, which is chosen if the draft is like that already. */
  #option(label: string, change: Partial<Draft>): Option {
    const isChosen = Object.entries(change).every(
      ([name, value]) => this.#draft[name as keyof Draft] === value,
    );
    return { label, isChosen, choose: () => this.#change(change) };
  }

  #opponents(): Option[] {
    return [
      this.#option(this.#words('againstComputer'), { against: 'computer' }),
      this.#option(this.#words('againstPeople'), { against: 'people' }),
    ];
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
