import blokus from 'blokus-board/markdown-it';

export default function (eleventy) {
  eleventy.amendLibrary('md', (markdown) => markdown.use(blokus));
  // Only the game needs the script. The diagrams are complete without it.
  eleventy.addPassthroughCopy({
    'node_modules/blokus-board/dist/blokus-board.js': 'blokus-board.js',
  });
  return { dir: { output: 'dist' } };
}
