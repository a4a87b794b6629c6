// What the benchmarks' own scripts leave in a page.
interface Window {
  keys: number;
  latencies: number[];
  commits: number;
  wakeUps: { pending: Set<string>; run: number };
  measured: Promise<number>;
}
