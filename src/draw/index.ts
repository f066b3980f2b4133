export { renderSvg, type SvgOptions } from './render-svg.js';
