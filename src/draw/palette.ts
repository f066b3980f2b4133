import type { Paint } from './shapes.js';

/** The paints that are the same on light and dark pages. */
export const PAINTS = {
  blue: '#1f6feb',
  yellow: '#f7c116',
  red: '#e5383b',
  green: '#1aa053',
  light: '#fff',
  dark: '#10131a',
  good: '#0a7d45',
  bad: '#d4111f',
  mark: '#b03fe0',
} satisfies Partial<Record<Paint, string>>;
