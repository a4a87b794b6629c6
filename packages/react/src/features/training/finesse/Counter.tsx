import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisState } from '../../../core.ts';
import { gameOptions, type Press } from '../../../engine.ts';
import { useResultFigure } from '../../results/extra-figures.ts';
import { judgePieces } from './judge.ts';
import { Presses } from './Presses.tsx';
import { FINESSE_WORDS } from './words.ts';

interface Tally {
  /** The options of the game: each game has an object of its own. */
  game?: unknown;
  /** Only the pieces with a fault, by their number in the game, so that one that is taken back no longer counts. */
  faulty: { number: number; faults: number; fewest: Press[] }[];
}

/** For how many pieces the best presses for a faulty one stay visible. */
const SHOWN_FOR_PIECES = 4;

function useFaults(tally: StoreApi<Tally>): [count: number, lastFewest: Press[] | undefined] {
  const { game, faulty } = useStore(tally);
  return useTetrisState((state) => {
    const counted = game === gameOptions(state) ? faulty.filter(({ number }) => number <= state.pieces) : [];
    const last = counted.at(-1);
    const isRecent = last && state.pieces - last.number < SHOWN_FOR_PIECES;
    return [counted.reduce((sum, { faults }) => sum + faults, 0), isRecent ? last.fewest : undefined];
  });
}

function Faults({ tally }: { tally: StoreApi<Tally> }): ReactElement {
  const { t, formatNumber } = useTetrisMessages(FINESSE_WORDS);
  const [count, fewest] = useFaults(tally);
  return (
    <div className="kostky-faults">
      <div className="kostky-label">{t('finesse.faults')}</div>
      <b data-stat="faults" translate="no">
        {formatNumber(count)}
      </b>
      {fewest && <Presses presses={fewest.length ? fewest : ['hardDrop']} />}
    </div>
  );
}

/** Counts the faults of an ordinary game, beside its figures and in `Results`. */
export function Counter({ allowsHalfTurn }: { allowsHalfTurn: () => boolean }): null {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const { t, formatNumber } = useTetrisMessages(FINESSE_WORDS);
  const [tally] = useState(() => createStore<Tally>(() => ({ faulty: [] })));
  const [count] = useFaults(tally);

  useEffect(
    () =>
      judgePieces(addon, controls, allowsHalfTurn, ({ state, faults, fewest }) =>
        tally.setState(({ game, faulty }) => {
          const earlier =
            game === gameOptions(state) ? faulty.filter(({ number }) => number < state.pieces) : [];
          return {
            game: gameOptions(state),
            faulty: earlier.concat(faults ? { number: state.pieces, faults, fewest } : []),
          };
        }),
      ),
    [addon, controls, allowsHalfTurn, tally],
  );
  useEffect(() => addon.addToFigures(<Faults tally={tally} />), [addon, tally]);
  useResultFigure(t('finesse.faults'), formatNumber(count));
  return null;
}
