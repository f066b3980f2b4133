/**
 * Types for the tag in React's JSX, with no code: `import type {} from 'blokus-board/jsx'`.
 * Use the attributes' own names, as in `allow-undo`, which React 18 and 19 both understand.
 */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BlokusAttributes } from './attributes.js';
import type { BlokusBoard } from './blokus-board.js';
import type { BlokusEventMap } from './events.js';
import type { SettingName } from '../markup/settings.js';

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

/** Every attribute, under the name that it has in HTML. */
type JsxAttributes = { [Name in SettingName as Hyphenated<Name>]?: BlokusAttributes[Name] };

/** React 19 listens for these itself. In React 18, call `addEventListener` on a ref. */
type Handlers = {
  [Name in keyof BlokusEventMap as `on${Name}`]?: (event: BlokusEventMap[Name]) => void;
};

export type BlokusBoardProps = DetailedHTMLProps<HTMLAttributes<BlokusBoard>, BlokusBoard> &
  JsxAttributes &
  Handlers & { class?: string };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'blokus-board': BlokusBoardProps;
    }
  }
}
