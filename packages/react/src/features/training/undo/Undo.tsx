import { useEffect, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisState } from '../../../core.ts';
import { TAKE_BACK_ICON } from '../../../core/components/icons.ts';
import { useGameStore } from '../../../core/hooks/context.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { checkKeys, useKey } from '../../../shared/controls/use-key.ts';
import { createHistory } from './history.ts';
import { WORDS } from './words.ts';

/** The props of `Undo`. */
export interface UndoProps {
  /**
   * The keys that take a piece back.
   * @default ['u']
   */
  keys?: readonly string[];
  /**
   * The keys that put it there again.
   * @default ['i']
   */
  redoKeys?: readonly string[];
}

/** Takes back and redoes pieces, also after the end. The game is then assisted, and its replay stays valid. */
export function Undo({ keys = ['u'], redoKeys = ['i'] }: UndoProps): ReactElement {
  const addon = useTetrisAddon('<Undo>');
  checkKeys('<Undo keys>', keys);
  checkKeys('<Undo redoKeys>', redoKeys);
  const controls = useTetrisControls();
  const { t } = useTetrisMessages(WORDS);
  const store = useGameStore('<Undo>');
  const history = useMemo(() => createHistory(addon, controls, store), [addon, controls, store]);
  const lastPiece = useStore(history.store, ({ undone }) => undone?.end.state.pieces ?? 0);
  const [canUndo, canRedo] = useTetrisState(({ pieces }, { driver }) => [
    driver === 'player' && pieces > 0,
    pieces < lastPiece,
  ]);

  useEffect(() => history.mount(), [history]);
  useKey(keys, t('undo.undo'), history.undo);
  useKey(redoKeys, t('undo.redo'), history.redo);

  // A button at its limit stays enabled, so that it keeps focus.
  return (
    <>
      <AddonButton
        className="kostky-addon kostky-step"
        icon={TAKE_BACK_ICON}
        aria-disabled={!canUndo || undefined}
        onClick={history.undo}
      >
        {t('undo.undo')}
      </AddonButton>
      <AddonButton
        className="kostky-addon kostky-step"
        icon="M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3"
        aria-disabled={!canRedo || undefined}
        onClick={history.redo}
      >
        {t('undo.redo')}
      </AddonButton>
    </>
  );
}
