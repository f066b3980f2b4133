import blokus from 'blokus-board/markdown-it';

export default {
  markdown: { config: (markdown) => markdown.use(blokus) },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'blokus-board' } } },
};
