<script setup>
import { ref } from 'vue';
import Game from './Game.vue';

const shown = ref(true);
</script>

<template>
  <button @click="shown = !shown">Toggle</button>
  <KeepAlive><Game v-if="shown" /></KeepAlive>
</template>
