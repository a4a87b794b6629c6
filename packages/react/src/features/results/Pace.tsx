import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisState } from '../../core.ts';
import { gameOptions, type ResolvedOptions } from '../../engine.ts';
import { kindOf, ranksByTime } from '../../shared/game/game-kind.ts';
import { useRecordsDatabase } from '../records/use-records.ts';
import { wayOf } from '../report/progress.ts';
import { summarize, timeAt, type Summary } from '../report/summary.ts';
import { formatSeconds, RESULTS_WORDS, signed } from '../report/words.ts';
import { useBest } from './use-comparison.ts';

/** At each clear, the time against that at which the best game had come as far. */
function Lead({ best, options }: { best: Summary; options: ResolvedOptions }): ReactElement {
  const addon = useTetrisAddon();
  const { getState } = useTetrisControls();
  const translator = useTetrisMessages(RESULTS_WORDS);
  // The best of this visit may be no record.
  const hasRecords = !!useRecordsDatabase();
  const [lead, setLead] = useState<{ options: ResolvedOptions; lateMs: number }>();

  useEffect(() => {
    const { doneIn } = wayOf(getState());
    return addon.onEvent(({ type }, state) => {
      const done = type === 'clear' && doneIn(state);
      const bestMs = done && timeAt(best, Math.min(done, best.way));
      if (bestMs) setLead({ options: gameOptions(state), lateMs: state.elapsedMs - bestMs });
    });
  }, [addon, best, getState, options]);

  const lateMs = lead?.options === options ? lead.lateMs : undefined;
  const distance = lateMs !== undefined && signed(lateMs, formatSeconds(Math.abs(lateMs), 1, translator));
  return (
    <div className={`kostky-pace ${lateMs! < 0 ? 'kostky-ahead' : 'kostky-note'}`} translate="no">
      {distance && (hasRecords ? translator.t('results.againstBest', { distance }) : distance)}
    </div>
  );
}

/** The pace against the best game, in a game that is ranked by time. */
export function Pace(): ReactElement | null {
  const [options, isRunning] = useTetrisState(
    (state, { driver }) => [gameOptions(state), driver === 'player' && !state.outcome] as const,
  );
  const kind = kindOf(options);
  const replay = useBest(kind)?.replay;
  const isRace = ranksByTime(kind) && !options.setup && options.gravity;
  const best = useMemo(() => (isRace ? summarize(replay) : undefined), [isRace, replay]);
  return best && isRunning ? <Lead best={best} options={options} /> : null;
}
