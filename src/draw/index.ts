export { addStrings } from '../locales/registry.js';
export { renderSvg, type SvgOptions } from './render-svg.js';
