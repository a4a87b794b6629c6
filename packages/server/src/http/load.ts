import { performance } from 'node:perf_hooks';

const SAMPLE_MS = 1000;
/** A shorter burst of work does not make the process busy. */
const WINDOW_SAMPLES = 5;

export interface LoadMonitor {
  isBusy(): boolean;
  close(): void;
}

function takeSample(): Record<'activeMs' | 'totalMs' | 'cpuMs', number> {
  const { active, idle } = performance.eventLoopUtilization();
  const { user, system } = process.cpuUsage();
  return { activeMs: active, totalMs: active + idle, cpuMs: (user + system) / 1000 };
}

/** The process is busy if its main thread has used over `cpuPercent` of a core during the last five seconds. */
export function monitorLoad(cpuPercent: number): LoadMonitor {
  const samples = [takeSample()];
  let isBusy = false;

  const timer = setInterval(() => {
    const last = takeSample();
    if (samples.push(last) <= WINDOW_SAMPLES) return;
    const first = samples.shift()!;
    // The event loop is also active while it waits for a core, and the CPU time includes other threads.
    const workMs = Math.min(last.activeMs - first.activeMs, last.cpuMs - first.cpuMs);
    isBusy = workMs / (last.totalMs - first.totalMs) > cpuPercent / 100;
  }, SAMPLE_MS).unref();

  return { isBusy: () => isBusy, close: () => clearInterval(timer) };
}
