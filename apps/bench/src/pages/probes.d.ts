// What the benchmarks' own scripts leave in a page.
interface Window {
  counts: { keys: number; frames: number };
  commits: number;
  wakeUps: { pending: Set<string>; run: number };
  measured: Promise<number>;
}
