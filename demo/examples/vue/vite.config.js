import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag === 'blokus-board';

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
