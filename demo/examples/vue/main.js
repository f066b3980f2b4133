import 'blokus-board';
import { createApp, createSSRApp } from 'vue';
import App from './App.vue';

const container = document.querySelector('#app');
const create = container.hasChildNodes() ? createSSRApp : createApp;
create(App).mount(container);
