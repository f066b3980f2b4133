/** Hands the reader a record as a file. */
export function download(record: string): void {
  const link = document.createElement('a');
  link.href = `data:application/x-blokus-sgf;charset=utf-8,${encodeURIComponent(record)}`;
  link.download = 'game.blksgf';
  link.click();
}
