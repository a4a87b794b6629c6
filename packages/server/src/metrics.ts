import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** The figures of one process, for `GET /api/owner/metrics`. */
export interface Metrics {
  /** `route` is a pattern such as `/api/boards/:board/entries`, so that a caller cannot make up labels. */
  countRequest(method: string, route: string, status: number): void;
  countRefusal(reason: string): void;
  timeDatabase(kind: 'query' | 'change', ms: number): void;
  /** Adds a figure that is read at each scrape, such as `gauge('kostky_rooms', 'Open rooms.', () => rooms.size)`. */
  gauge(name: string, help: string, read: () => number): void;
  /** In the text format of Prometheus. */
  text(): Promise<string>;
  close(): void;
}

const SAMPLE_MS = 20;

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const requests = new Counter({
    name: 'kostky_requests_total',
    help: 'Answered requests.',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  const refusals = new Counter({
    name: 'kostky_refusals_total',
    help: 'Refused requests.',
    labelNames: ['reason'],
    registers,
  });
  const database = new Histogram({
    name: 'kostky_database_seconds',
    help: 'How long a query took, or a change until it was on disk.',
    labelNames: ['kind'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers,
  });

  function gauge(name: string, help: string, read: () => number): void {
    const figure: Gauge = new Gauge({ name, help, registers, collect: () => figure.set(read()) });
  }

  const delay = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  gauge('kostky_event_loop_delay_seconds', 'The 99th percentile since the last scrape.', () => {
    const ms = delay.percentile(99) / 1e6 - SAMPLE_MS;
    delay.reset();
    // Sampling wakes the process, so it begins only once somebody asks.
    delay.enable();
    return Math.max(0, ms / 1000);
  });

  return {
    countRequest: (method, route, status) => requests.inc({ method, route, status }),
    countRefusal: (reason) => refusals.inc({ reason }),
    timeDatabase: (kind, ms) => database.observe({ kind }, ms / 1000),
    gauge,
    text: () => registry.metrics(),
    close: () => void delay.disable(),
  };
}
