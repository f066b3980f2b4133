import 'blokus-board/loader';

export { default } from 'vitepress/theme';
