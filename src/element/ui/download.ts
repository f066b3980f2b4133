/** The browser may still be reading a file when `click` returns. */
const KEEP_MS = 60_000;

/** Hands the reader a file. */
export function downloadFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export const download = (name: string, type: string, text: string): void =>
  downloadFile(name, new Blob([text], { type: `${type};charset=utf-8` }));

export const downloadRecord = (record: string): void =>
  download('game.blksgf', 'application/x-blokus-sgf', record);
