/** Marks text as CSS for the formatter and the minifier. */
export const css = String.raw;
