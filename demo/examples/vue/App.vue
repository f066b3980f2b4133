<script setup>
import { ref } from 'vue';

const allowUndo = ref(false);
const moves = ref([]);
</script>

<template>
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
