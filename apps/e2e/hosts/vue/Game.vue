<script setup>
import 'kostky/element';
import { ref } from 'vue';

const best = ref(0);
</script>

<template>
  <kostky-game
    layout="compact"
    start-level="3"
    :messages="{ readyTitle: 'Zahrajete si?' }"
    saves="vue-site"
    @kostky-gameover="best = Math.max(best, $event.detail.score)"
  >
    <h2 slot="header">Best: {{ best }}</h2>
  </kostky-game>
</template>
