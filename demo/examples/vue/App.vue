<script setup>
import { ref } from 'vue';

const allowUndo = ref(false);
const moves = ref([]);
const step = ref();
</script>

<template>
  <blokus-board mode="diagram" moves="a20,b20 blue:c19,c18,d18" crop="a16-f20" :step="step" />
  <button @click="step = step === undefined ? 1 : undefined">First move, or both</button>
  <blokus-board
    :players="3"
    scoring="advanced"
    :names="['Ada', 'Ben', 'Cy']"
    :allow-undo="allowUndo"
    @move="moves.push($event.detail.move)"
  />
  <label><input v-model="allowUndo" type="checkbox" /> Allow undo</label>
  <p>
    Moves: <output>{{ moves.join(' ') }}</output>
  </p>
</template>
