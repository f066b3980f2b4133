/**
 * What is said without a browser, in every language of the package. A bundler keeps only the parts
 * that are used. What only the element says is in element/locales.
 */
import * as de from './de.js';
import * as es from './es.js';
import * as fr from './fr.js';
import * as ja from './ja.js';
import * as pt from './pt.js';
import * as ru from './ru.js';
import * as zh from './zh.js';

export const FIGURES = {
  es: es.FIGURES,
  fr: fr.FIGURES,
  de: de.FIGURES,
  pt: pt.FIGURES,
  ru: ru.FIGURES,
  ja: ja.FIGURES,
  zh: zh.FIGURES,
};

export const MISTAKES = {
  es: es.MISTAKES,
  fr: fr.MISTAKES,
  de: de.MISTAKES,
  pt: pt.MISTAKES,
  ru: ru.MISTAKES,
  ja: ja.MISTAKES,
  zh: zh.MISTAKES,
};

export const PAGES = {
  es: es.PAGES,
  fr: fr.PAGES,
  de: de.PAGES,
  pt: pt.PAGES,
  ru: ru.PAGES,
  ja: ja.PAGES,
  zh: zh.PAGES,
};
