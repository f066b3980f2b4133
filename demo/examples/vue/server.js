/** Renders the page ahead, as Nuxt would on a server. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import App from './App.vue';

const page = readFileSync('dist/index.html', 'utf8');
const rendered = await renderToString(createSSRApp(App));
writeFileSync(
  'dist/server.html',
  page.replace('<div id="app">', (tag) => tag + rendered),
);
