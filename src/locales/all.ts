/** Every language of the package, for code with no reader to download it. A bundler keeps only the parts that are used. */
import * as es from './es.js';

export const FIGURES = { es: es.FIGURES };

export const MISTAKES = { es: es.MISTAKES };

export const PAGES = { es: es.PAGES };
