import blokus from 'blokus-board/markdown-it';

export default function (eleventy) {
  eleventy.amendLibrary('md', (markdown) => markdown.use(blokus));
  eleventy.addPassthroughCopy({ 'node_modules/blokus-board/dist/split': 'blokus-board' });
}
