import 'blokus-board/loader';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import Post from './index.mdx';

createRoot(document.querySelector('main')).render(createElement(Post));
