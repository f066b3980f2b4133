import blokus from 'blokus-board/remark';

export default { markdown: { remarkPlugins: [blokus] } };
