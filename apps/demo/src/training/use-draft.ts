import { useEffect, useRef, useState } from 'react';

export const EDITOR_ADDRESS = '?drill=editor';
const KEY = 'kostky-demo.draft';
/** Safari refuses more than a hundred changes of the address in ten seconds. */
const REST_MS = 300;

interface StoredDraft {
  fumen: string;
  /** What followed `#` at the time of the edit. A reload may still bring that. */
  fragment: string;
}

interface Draft {
  /** What the editor shows. It follows each edit, so that the link which opened it counts as new again. */
  fumen: string;
  keep: (fumen: string) => void;
  /** Puts the last edit into the address now. */
  updateAddress: () => void;
}

function readDraft(): Partial<StoredDraft> {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

function writeDraft(draft: StoredDraft): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // With storage blocked, the address still has the draft.
  }
}

/** A link opens its own pages. An address with none, or one that lags behind the last edit, opens the draft. */
function fumenFor(fragment: string): string {
  const draft = readDraft();
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const lags = visit?.type !== 'navigate' && fragment === draft.fragment;
  return (!fragment || lags) && typeof draft.fumen === 'string' ? draft.fumen : fragment;
}

/** Keeps the editor's pages: in storage at once, and in the address after a rest. */
export function useDraft(): Draft {
  const [shown, setShown] = useState(() => fumenFor(location.hash.slice(1)));
  const due = useRef<{ fumen: string; timer: ReturnType<typeof setTimeout> }>(undefined);

  useEffect(() => {
    const follow = (): void => setShown(location.hash.slice(1) || fumenFor(''));
    addEventListener('hashchange', follow);
    return () => {
      removeEventListener('hashchange', follow);
      clearTimeout(due.current?.timer);
    };
  }, []);

  function updateAddress(): void {
    if (!due.current) return;
    clearTimeout(due.current.timer);
    history.replaceState(null, '', `${EDITOR_ADDRESS}#${due.current.fumen}`);
    due.current = undefined;
  }

  function keep(fumen: string): void {
    setShown(fumen);
    writeDraft({ fumen, fragment: location.hash.slice(1) });
    clearTimeout(due.current?.timer);
    due.current = { fumen, timer: setTimeout(updateAddress, REST_MS) };
  }

  return { fumen: shown, keep, updateAddress };
}
