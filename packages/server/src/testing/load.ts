import { performance } from 'node:perf_hooks';
import { onTestFinished, vi } from 'vitest';

/**
 * Fakes what the process measures of its own load. Call it before the server starts. It gives a function that lets some
 * seconds pass, with the event loop and the CPU in use for a share of them.
 */
export function fakeLoad() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const loop = { active: 0, idle: 0, utilization: 0 };
  const usage = { user: 0, system: 0 };
  const spies = [
    vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue(loop),
    vi.spyOn(process, 'cpuUsage').mockReturnValue(usage),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    vi.useRealTimers();
  });

  return (seconds: number, shares: { loop: number; cpu: number }) => {
    for (let second = 0; second < seconds; second++) {
      loop.active += shares.loop * 1000;
      loop.idle += (1 - shares.loop) * 1000;
      usage.user += shares.cpu * 1e6;
      vi.advanceTimersByTime(1000);
    }
  };
}
