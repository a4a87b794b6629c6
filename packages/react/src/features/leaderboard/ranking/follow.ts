// Asks again every few seconds. Unlike a socket, that works with a mounted handler, any proxy and several processes.
import { listen, windowOf } from '../../../core/dom/listen.ts';
import { watchSight } from '../../../shared/game/sight.ts';
import type { Answer } from '../../../shared/player/request.ts';
import type { Row, Snapshot } from './source.ts';

const POLL_MS = 3000;
const CLIMB_SHOWN_MS = 15_000;

/** A row whose player has just done better. `places` is 0 if they are new in the list or have kept their rank. */
export interface Climb {
  places: number;
  until: number;
}

export interface Followed {
  /** The last that came. It stays while the server is away. */
  snapshot?: Snapshot;
  /** By the row's id. */
  climbs: Map<string, Climb>;
  /** Why the last request failed. */
  problem?: string;
}

function findClimb(row: Row, before: Row[]): number | undefined {
  const same = before.find(({ id }) => id === row.id);
  if (same) return row.value > same.value ? Math.max(0, same.rank - row.rank) : undefined;
  // An old entry comes into the list when another is hidden.
  if (before.some(({ at = 0 }) => at > (row.at ?? Infinity))) return undefined;
  const earlier = before.find(({ name }) => name && name === row.name);
  return earlier ? Math.max(0, earlier.rank - row.rank) : 0;
}

function advance({ snapshot: before, climbs: shown }: Followed, snapshot: Snapshot): Followed {
  const now = performance.now();
  const climbs = new Map([...shown].filter(([, { until }]) => now < until));
  for (const row of snapshot.rows) {
    const places = before && findClimb(row, before.rows);
    if (places !== undefined) climbs.set(row.id, { places, until: now + CLIMB_SHOWN_MS });
  }
  return { snapshot, climbs };
}

/** Follows a ranking while its element is in sight, until the undo. */
export function follow(
  element: HTMLElement,
  load: () => Promise<Answer<Snapshot>>,
  onChange: (followed: Followed) => void,
): () => void {
  const view = windowOf(element);
  let followed: Followed = { climbs: new Map() };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isLoading = false;
  let isStopped = false;
  let isInSight = false;

  async function poll(): Promise<void> {
    clearTimeout(timer);
    // The first answer is wanted anyway, so that the page does not move under the reader later.
    const hasAnswer = !!(followed.snapshot ?? followed.problem);
    if (isLoading || view.document.hidden || (hasAnswer && !isInSight)) return;
    isLoading = true;
    const answer = await load();
    isLoading = false;
    if (isStopped) return;
    followed = answer.ok ? advance(followed, answer.value) : { ...followed, problem: answer.reason };
    onChange(followed);
    // The random part keeps all screens from coming back at once after an outage.
    if (isInSight) timer = setTimeout(poll, answer.ok ? POLL_MS : POLL_MS * (1 + Math.random()));
  }

  const stopListening = listen(view, { online: poll, visibilitychange: poll });
  const stopWatching = watchSight(element, (isNow) => {
    isInSight = isNow;
    void poll();
  });
  return () => {
    isStopped = true;
    clearTimeout(timer);
    stopListening();
    stopWatching();
  };
}
