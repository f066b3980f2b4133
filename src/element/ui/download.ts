/** Hands the reader some text as a file. */
export function download(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
}

export const downloadRecord = (record: string): void =>
  download('game.blksgf', 'application/x-blokus-sgf', record);
