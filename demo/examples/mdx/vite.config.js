import mdx from '@mdx-js/rollup';
import blokus from 'blokus-board/remark';

export default { plugins: [mdx({ remarkPlugins: [blokus] })] };
