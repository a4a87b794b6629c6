import { vi } from 'vitest';

const ignore = () => {};

const createParam = () => ({
  value: 1,
  setValueAtTime: ignore,
  linearRampToValueAtTime: ignore,
  exponentialRampToValueAtTime: ignore,
  setTargetAtTime(value: number) {
    this.value = value;
  },
});

const createNode = () => ({
  connect: (next: unknown) => next,
  disconnect: ignore,
  start: ignore,
  stop: ignore,
});

/** Stands in for Web Audio, which jsdom lacks, on the fake clock. Returns the contexts that get made. */
export function stubAudio() {
  class FakeContext {
    state = 'running';
    /** How many oscillators have been started. */
    tones = 0;
    master?: ReturnType<typeof createParam>;
    constructor() {
      contexts.push(this);
    }
    get currentTime() {
      return performance.now() / 1000;
    }
    get volume() {
      return this.master!.value;
    }
    createGain() {
      const gain = createParam();
      this.master ??= gain;
      return { ...createNode(), context: this, gain };
    }
    createOscillator = () => ({ ...createNode(), frequency: createParam(), start: () => this.tones++ });
    createConstantSource() {
      const source = {
        ...createNode(),
        offset: createParam(),
        onended: ignore,
        stop: (time: number) =>
          setTimeout(() => source.onended(), Math.ceil((time - this.currentTime) * 1000)),
      };
      return source;
    }
    resume = async () => void (this.state = 'running');
    suspend = async () => void (this.state = 'suspended');
    close = async () => void (this.state = 'closed');
  }
  const contexts: FakeContext[] = [];
  vi.stubGlobal('AudioContext', FakeContext);
  return contexts;
}
