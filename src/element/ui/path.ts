import { Directive, directive } from 'lit/directive.js';

type Attributes = Record<string, string | number | false | undefined>;

/**
 * An SVG path with those of the attributes that have a value. A template would keep a binding for
 * each, used or not, and a board has over a hundred paths.
 */
class Path extends Directive {
  readonly #element = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  #drawn: Attributes = {};

  render(attributes: Attributes): Element {
    for (const name in attributes) {
      const value = attributes[name];
      if (value === this.#drawn[name]) continue;
      if (value) this.#element.setAttribute(name, String(value));
      else this.#element.removeAttribute(name);
    }
    this.#drawn = attributes;
    return this.#element;
  }
}

export const pathView = directive(Path);
