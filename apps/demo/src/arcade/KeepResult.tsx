import { useTetrisAddon, useTetrisControls } from 'kostky';
import { createGame, parseReplay, reduce } from 'kostky/engine';
import { useEffect } from 'react';

interface KeptResult {
  replay: string | null;
  assisted: boolean;
}

const kept = (): KeptResult | undefined => history.state?.result;
const keep = (result?: KeptResult): void => history.replaceState(result ? { result } : null, '');

/** Keeps a result with its step in the history, so that Back, Forward and a reload show it again. It must come last. */
export function KeepResult({ isOpen }: { isOpen: boolean }): null {
  const addon = useTetrisAddon();
  const { getState } = useTetrisControls();

  useEffect(() => {
    const result = isOpen ? kept() : undefined;
    const parsed = result?.replay && getState().status === 'ready' && parseReplay(result.replay);
    if (parsed && parsed.ok) {
      const { options, actions } = parsed.value;
      addon.load(actions.reduce(reduce, createGame(options)), actions, { assisted: result.assisted });
    }

    const undos = [
      addon.onGameEnd(({ outcome, replay, assisted }) => outcome && keep({ replay, assisted })),
      addon.onEvent(({ type }) => type === 'start' && kept() && keep()),
    ];
    return () => undos.forEach((undo) => undo());
  }, [addon, getState, isOpen]);

  return null;
}
