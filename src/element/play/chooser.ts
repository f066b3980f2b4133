import { css, html, nothing, type TemplateResult } from 'lit';
import { LEVEL_NUMBERS, type LevelNumber, numberOf } from '../../computer/levels.js';
import { capitalized } from '../../draw/phrases.js';
import { readRules, teamsOf } from '../../engine/rules.js';
import { focusTarget } from '../shell/focus.js';
import { action, controlsView } from '../ui/controls.js';
import type { Choice } from './choice.js';
import { CHOOSER_STRINGS } from './chooser-strings.js';
import type { PlayMode } from './mode.js';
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
  /** Takes the choice for the game that is under way. */
  goOn(choice: Choice): void;
  restart(choice: Choice): void;
}

interface Option {
  readonly label: string;
  readonly isChosen: boolean;
  choose(): void;
}

/** The page on which the reader chooses. Nothing changes until they press one of its buttons. */
export class Chooser {
  #draft: Choice;
  /** Who the reader is, if the computer plays. */
  #player: number;

  constructor(
    private readonly play: PlayMode,
    private readonly offer: Offer,
  ) {
    const { computers } = play.seats;
    const person = teamsOf(play.start.rules).findIndex((_, each) => !computers.includes(each));
    this.#draft = { ...offer.current, computer: computers.length ? offer.current.computer : [] };
    this.#player = Math.max(person, 0);
    if (person < 0) this.#seat(0);
  }

  get #words() {
    return this.play.host.wordsFor(CHOOSER_STRINGS);
  }

  get #isAgainstComputer(): boolean {
    return this.#draft.computer.length > 0;
  }

  open(): void {
    this.play.surface.sheet.show(this.#words('opponent'), () => this.#view());
    this.play.host.focus('chooser');
  }

  #change(change: Partial<Choice>): void {
    this.#draft = { ...this.#draft, ...change };
    this.play.host.requestUpdate();
  }

  #seat(player: number): void {
    this.#player = player < this.#draft.players ? player : 0;
    this.#change({ computer: rivalsOf(readRules(this.#draft), this.#player) });
  }

  #view(): TemplateResult {
    const [words, isOff] = [this.#words, !this.#isAgainstComputer];
    return html`<div class="chooser" tabindex="-1" ${focusTarget('chooser')}>
        ${selectView(words('opponent'), this.#opponents())}
        ${selectView(words('level'), this.#levels(), isOff)}
        ${this.offer.hasEditions ? selectView(words('edition'), this.#editions()) : nothing}
        ${selectView(words('yourColor'), this.#colors(), isOff)}
      </div>
      ${this.#buttonsView()}`;
  }

  #buttonsView(): unknown {
    const [words, draft, { play, offer }] = [this.#words, this.#draft, this];
    const { sheet } = play.surface;
    const wouldWipe = play.isUnderWay && play.canUndo;
    const isSameGame =
      draft.variant === offer.current.variant && draft.players === offer.current.players;
    const goOn = () => {
      offer.goOn(draft);
      sheet.close();
    };
    const restart = action(words, 'newGame', () => offer.restart(draft), { key: 'start' });
    // New game comes first, so that a second tap in its place meets Keep going and not the answer.
    return controlsView([
      { ...restart, main: true, run: () => sheet.ask(wouldWipe && words('askNewGame'), restart) },
      wouldWipe && action(words, 'continueGame', goOn, { disabled: !isSameGame }),
      sheet.closeAction,
    ]);
  }

  #opponents(): Option[] {
    const [words, isChosen] = [this.#words, this.#isAgainstComputer];
    return [
      { label: words('againstComputer'), isChosen, choose: () => this.#seat(this.#player) },
      {
        label: words('againstPeople'),
        isChosen: !isChosen,
        choose: () => this.#change({ computer: [] }),
      },
    ];
  }

  #levels(): Option[] {
    const labelOf = (number: LevelNumber) =>
      number === 1 || number === LEVEL_NUMBERS.length
        ? this.#words(number === 1 ? 'easiestLevel' : 'hardestLevel', { number })
        : String(number);
    return LEVEL_NUMBERS.map((level) => ({
      label: labelOf(level),
      isChosen: level === numberOf(this.#draft.level),
      choose: () => this.#change({ level }),
    }));
  }

  #editions(): Option[] {
    return EDITIONS.map(({ variant, players }) => ({
      label: this.#words(`${variant}Edition`, { count: players }),
      isChosen: variant === this.#draft.variant && players === this.#draft.players,
      choose: () => {
        this.#change({ variant, players });
        if (this.#isAgainstComputer) this.#seat(this.#player);
      },
    }));
  }

  #colors(): Option[] {
    return teamsOf(readRules(this.#draft)).map((team, player) => ({
      label: capitalized(team.map((color) => this.#words(color)).join(' + ')),
      isChosen: player === this.#player,
      choose: () => this.#seat(player),
    }));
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
