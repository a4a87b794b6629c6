import { useEffect, useRef, useState, type KeyboardEvent as KeyEvent, type ReactElement } from 'react';
import type { ArrowKey, Section } from './lesson.ts';

const KEY_BUTTONS: Record<ArrowKey, { label: string; glyph: string }> = {
  ArrowLeft: { label: 'Left', glyph: '←' },
  ArrowUp: { label: 'Up', glyph: '↑' },
  ArrowDown: { label: 'Down', glyph: '↓' },
  ArrowRight: { label: 'Right', glyph: '→' },
};

interface Session {
  stage: HTMLElement;
  controller: AbortController;
}

function createStage(): HTMLElement {
  const stage = document.createElement('div');
  stage.className = 'lesson-stage';
  stage.tabIndex = 0;
  stage.setAttribute('role', 'group');
  stage.setAttribute('aria-label', 'Result');
  return stage;
}

/** A player expects Space to drop. Where a step has no such key, or its game is over, it must not scroll the game away. */
function keepSpaceFromPage(event: KeyEvent): void {
  if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) event.preventDefault();
}

/** Runs a step in a stage of its own; each Run gets a new one, so nothing is left from the last. */
export function LiveResult({
  run,
  result,
  keys = [],
}: Pick<Section, 'run' | 'result' | 'keys'>): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    if (!session) return;
    // Learners break things, and a slip inside a timer would otherwise show only in the console.
    const onError = (event: ErrorEvent): void => {
      if (!event.error) return;
      setFailure(String(event.error));
      setSession(undefined);
    };
    window.addEventListener('error', onError);
    return () => {
      window.removeEventListener('error', onError);
      session.stage.remove();
      // The last step has a React root of its own, which cannot unmount in the middle of our render.
      queueMicrotask(() => session.controller.abort());
    };
  }, [session]);

  // On a phone the field and its arrows are below the fold when Run is pressed.
  useEffect(() => {
    if (session) panel.current?.scrollIntoView?.({ block: 'nearest' });
  }, [session]);

  const reset = (): void => {
    setFailure(undefined);
    setSession(undefined);
  };

  const start = (): void => {
    reset();
    const next = { stage: createStage(), controller: new AbortController() };
    host.current?.replaceChildren(next.stage);
    next.stage.focus({ preventScroll: true });
    try {
      run(next.stage, next.controller.signal);
      setSession(next);
    } catch (error) {
      next.controller.abort();
      next.stage.remove();
      setFailure(String(error));
    }
  };

  const press = (key: ArrowKey): void => {
    session?.stage.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
  };

  return (
    <div ref={panel} className="lesson-live">
      <div className="lesson-row">
        <button type="button" className="lesson-button lesson-run" onClick={start}>
          Run
        </button>
        <button type="button" className="lesson-button" onClick={reset}>
          Reset
        </button>
      </div>
      <div ref={host} onKeyDown={keepSpaceFromPage} />
      {!session && (
        <div className="lesson-idle">
          {failure ? (
            <p role="alert">
              <strong>The code stopped.</strong> {failure}
            </p>
          ) : (
            <p>Press Run to see what this code makes.</p>
          )}
        </div>
      )}
      {keys.length > 0 && (
        <div className="lesson-row">
          {keys.map((key) => (
            <button
              key={key}
              type="button"
              className="lesson-button"
              aria-label={KEY_BUTTONS[key].label}
              disabled={!session}
              // The focus stays on the stage, so that the real keys go on working.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => press(key)}
            >
              {KEY_BUTTONS[key].glyph}
            </button>
          ))}
        </div>
      )}
      <p className="lesson-caption">{result}</p>
    </div>
  );
}
