import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisState } from '../../../core.ts';
import { useGameStore } from '../../../core/hooks/context.ts';
import { useBrowserLayoutEffect } from '../../../core/hooks/react-tools.ts';
import type { Piece } from '../../../engine.ts';
import { useStorageStore } from '../../saves/storage-state.ts';
import { cellsOf } from '../parts/cells.ts';
import { Presses } from './Presses.tsx';
import { createDrillStore, runDrill, type DrillState } from './run-drill.ts';
import { FINESSE_WORDS } from './words.ts';

function inWords(target: Piece): Record<string, string | number> {
  const columns = cellsOf(target).map(({ x }) => x + 1);
  return {
    type: target.type,
    from: Math.min(...columns),
    to: Math.max(...columns),
    degrees: target.rotation * 90,
  };
}

function Panel({ store }: { store: StoreApi<DrillState> }): ReactElement {
  const { t, formatNumber } = useTetrisMessages(FINESSE_WORDS);
  const { target, miss, wasUncounted, retriesLeft, tried, clean, streak } = useStore(store);
  const isPlaying = useTetrisState(({ status }) => status === 'playing');
  const figures = [
    ['streak', formatNumber(streak)],
    ['clean', `${formatNumber(clean)}/${formatNumber(tried)}`],
    ['weak', formatNumber(Object.keys(retriesLeft).length)],
  ] as const;

  return (
    <div className="kostky-finesse-drill">
      <div className="kostky-finesse-figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <div className="kostky-label">{t(`finesse.${name}`)}</div>
            <b data-stat={name} translate="no">
              {value}
            </b>
          </div>
        ))}
      </div>
      <div role="status" className="kostky-advice">
        {isPlaying && wasUncounted && (
          <div className="kostky-tile">
            <b>{t('finesse.uncounted')}</b>
          </div>
        )}
        {isPlaying && miss && !wasUncounted && (
          <div className="kostky-tile">
            <b key={miss.faults}>
              {t(miss.faults ? 'finesse.tooMany' : 'finesse.elsewhere', { count: miss.faults })}
            </b>
            <Presses presses={[...miss.fewest, 'hardDrop']} />
          </div>
        )}
        {isPlaying && !tried && !wasUncounted && <div className="kostky-note">{t('finesse.task')}</div>}
        {isPlaying && target && (
          <div key={tried} className="kostky-unseen">
            {t('finesse.target', inWords(target))}
          </div>
        )}
      </div>
    </div>
  );
}

/** Sets one target after another on an empty board. */
export function Drill({ allowsHalfTurn }: { allowsHalfTurn: () => boolean }): null {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const gameStore = useGameStore('<Finesse>');
  const storage = useStorageStore();
  const [store] = useState(createDrillStore);

  // Before the effect of `Saves`, which must find the drill's policy there.
  useBrowserLayoutEffect(
    () => runDrill(addon, controls, gameStore, store, storage, allowsHalfTurn),
    [addon, controls, gameStore, store, storage, allowsHalfTurn],
  );
  useEffect(() => addon.addToFigures(<Panel store={store} />), [addon, store]);
  return null;
}
