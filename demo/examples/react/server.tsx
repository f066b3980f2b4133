/** Renders the page ahead, as Next.js or React Router would on a server. */
import { readFileSync, writeFileSync } from 'node:fs';
import { renderToString } from 'react-dom/server';
import { App } from './App';

const page = readFileSync('dist/index.html', 'utf8');
const rendered = renderToString(<App />);
writeFileSync(
  'dist/server.html',
  page.replace('<div id="app">', (tag) => tag + rendered),
);
