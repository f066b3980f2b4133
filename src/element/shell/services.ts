import type { LitElement } from 'lit';
import { DEFAULTS } from '../../markup/settings.js';
import { Announcer } from './announcer.js';
import { Downloads } from './downloads.js';
import { Emitter } from './emitter.js';
import { Focus } from './focus.js';
import { Language } from './language.js';
import type { Highlight } from './highlight.js';

/** What one element keeps for all the modes that it shows in its life. */
export class Services {
  settings = DEFAULTS;
  /** What a link in the page's text last pointed at. */
  highlight?: Highlight;
  readonly emitter: Emitter;
  readonly language: Language;
  readonly announcer: Announcer;
  readonly focus: Focus;
  readonly downloads: Downloads;

  constructor(readonly element: LitElement) {
    this.emitter = new Emitter(element);
    this.language = new Language(element);
    this.announcer = new Announcer(element);
    this.focus = new Focus(element);
    this.downloads = new Downloads((failure) => {
      element.requestUpdate();
      if (failure) this.emitter.emit('loaderror', { message: failure.message });
    });
  }
}
