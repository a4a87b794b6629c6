import { runInSlices } from '@kostky/runtime';
import { useEffect, useState, type ReactElement } from 'react';
import { useTetrisControls, useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { useGameStore } from '../../../core/hooks/context.ts';
import { useProgress } from '../trainer/progress.ts';
import { TrainerRoot, type TrainerProps } from '../trainer/TrainerRoot.tsx';
import { TrainerScreen } from '../trainer/TrainerScreen.tsx';
import { useTrainer } from '../trainer/use-trainer.ts';
import { deal } from './deal.ts';
import { PIECE_COUNTS, usePieceCount } from './use-piece-count.ts';
import { WORDS } from './words.ts';

/** The props of `PerfectClearDrill`. */
export interface PerfectClearDrillProps extends TrainerProps {
  /**
   * How many pieces there are to place, from 3 to 7, until the player picks another number, which is kept.
   * @default 4
   */
  pieces?: number;
  /**
   * Decides the positions and their order: a number, or at most 200 characters.
   * @default a random one
   */
  seed?: number | string;
}

/** One position. Only its first end counts for the streak. */
interface Round {
  number: number;
  stage: 'dealing' | 'open' | 'counted';
}

type DrillProps = Pick<PerfectClearDrillProps, 'seed'> & { pieces: number; storageKey: string };

function Drill({ pieces: given, seed, storageKey }: DrillProps): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const controls = useTetrisControls();
  const { progress, add, isBlocked } = useProgress('PerfectClearDrill', storageKey);
  const [round, setRound] = useState<Round>({ number: 0, stage: 'dealing' });
  const [streak, setStreak] = useState(0);
  const [chosen, choose] = usePieceCount(given, storageKey);
  const pieces = chosen ?? given;

  const { runtime } = useGameStore('<PerfectClearDrill>');
  const trainer = useTrainer({
    watchesReach: true,
    onEnd({ firstTry, assisted }) {
      if (round.stage !== 'open') return;
      setRound({ ...round, stage: 'counted' });
      const longer = firstTry && !assisted ? streak + 1 : 0;
      setStreak(longer);
      if (longer) add({ streaks: { [pieces]: longer } });
    },
    onNext: () => pick(pieces),
  });

  useEffect(() => {
    if (round.stage !== 'dealing' || !chosen) return;
    return runInSlices(runtime, deal(chosen, `${round.number}:${seed ?? Math.random()}`), (position) => {
      trainer.open(position, round.number > 0);
      setRound({ ...round, stage: 'open' });
    });
  }, [runtime, trainer, round, chosen, seed]);

  function pick(count: number): void {
    controls.focus();
    // Looking for an easier position ends a streak too.
    if (count !== pieces || round.stage === 'open') setStreak(0);
    choose(count);
    setRound({ number: round.number + 1, stage: 'dealing' });
  }

  return (
    <TrainerScreen
      trainer={trainer}
      title={t('clears.title', { streak, best: progress.streaks[pieces] ?? 0 })}
      lesson={t('clears.lesson')}
      nextLabel={t('clears.next')}
      isBlocked={isBlocked}
      command={
        <Button className="kostky-to-list" icon="M6 5l8 7-8 7M18 5v14" onClick={() => pick(pieces)}>
          {t('clears.skip')}
        </Button>
      }
    >
      <div className="kostky-counts" role="group" aria-label={t('clears.pieces')}>
        <div className="kostky-label" aria-hidden>
          {t('clears.pieces')}
        </div>
        {PIECE_COUNTS.map((count) => (
          <Button key={count} aria-pressed={count === pieces} onClick={() => pick(count)}>
            {count}
          </Button>
        ))}
      </div>
    </TrainerScreen>
  );
}

/** Deals solvable positions without end, and tells the player as soon as the clear is out of reach. */
export function PerfectClearDrill({
  pieces = 4,
  seed,
  storageKey = 'kostky',
  ...root
}: PerfectClearDrillProps): ReactElement {
  if (!PIECE_COUNTS.includes(pieces)) {
    throw new Error(
      `kostky: <PerfectClearDrill pieces> must be a whole number from 3 to 7, not ${JSON.stringify(pieces)}.`,
    );
  }
  if (seed !== undefined && !Number.isFinite(seed) && !(typeof seed === 'string' && seed.length <= 200)) {
    throw new Error('kostky: <PerfectClearDrill seed> must be a number or at most 200 characters.');
  }
  return (
    <TrainerRoot {...root} screen={<Drill key={`${pieces}:${seed}`} {...{ pieces, seed, storageKey }} />} />
  );
}
