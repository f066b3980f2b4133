/** The names in a text, or in any of its plural forms. */
export const placeholdersOf = (text) => [
  ...new Set(JSON.stringify(text).match(/(?<=\{)\w+(?=[|}])/g)),
];
