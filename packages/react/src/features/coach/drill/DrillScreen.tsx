import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { RIGHT_ICON } from '../../../core/components/icons.ts';
import { verifyReplay } from '../../../engine.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import type { RecordsDatabase } from '../../../shared/storage/database.ts';
import { ExerciseScreen } from '../exercise/ExerciseScreen.tsx';
import { useAttempt } from '../exercise/use-attempt.ts';
import type { History, Mistake } from '../history/history.ts';
import { useReviewsOf } from '../history/use-history.ts';
import { useCoachWords } from '../parts/use-words.ts';
import { Waiting } from '../parts/Waiting.tsx';

const ROUND = 5;
/** The drill looks through so many of the latest records by itself. */
const LATEST_GAMES = 5;

interface Round {
  mistakes: Mistake[];
  /** The round is over once this is past the last. */
  index: number;
  solved: Mistake[];
}

function useLatestReplays(database: RecordsDatabase): string[] | undefined {
  const [replays, setReplays] = useState<string[]>();
  useEffect(() => {
    let isWanted = true;
    void database.list('recent', LATEST_GAMES).then((entries) => {
      if (isWanted) setReplays(entries.flatMap(({ replay }) => replay ?? []));
    });
    return () => void (isWanted = false);
  }, [database]);
  return replays;
}

/** Those of the kind that was asked for come first, and otherwise those that have waited longest. */
function pickRound(mistakes: Mistake[], fault: string | undefined): Mistake[] {
  return [...mistakes].sort((a, b) => Number(b.fault === fault) - Number(a.fault === fault)).slice(0, ROUND);
}

export interface DrillScreenProps {
  history: History;
  database: RecordsDatabase;
  fault: string | undefined;
  /** A button that leads out of the drill. */
  exit?: ReactNode;
}

/** Rounds of the player's own mistakes. It goes inside a `TrainerRoot`. */
export function DrillScreen({ history, database, fault, exit }: DrillScreenProps): ReactElement {
  const { t } = useCoachWords();
  const controls = useTetrisControls();
  const stored = useStore(history.store);
  const [round, setRound] = useState<Round>();
  const mistake = round?.mistakes[round.index];
  const replays = useLatestReplays(database);
  const { left, percent } = useReviewsOf(history, (!mistake && replays) || []);
  const waiting = useMemo(
    () => stored.mistakes.filter(({ position }) => verifyReplay(position).ok),
    [stored.mistakes],
  );
  const isSearching = (!replays || left > 0) && waiting.length < ROUND;

  function goOn(): void {
    if (!round || !mistake) {
      if (waiting.length && !isSearching)
        setRound({ mistakes: pickRound(waiting, fault), index: 0, solved: [] });
      return;
    }
    if (!round.solved.includes(mistake)) history.postpone(mistake);
    setRound({ ...round, index: round.index + 1 });
  }

  const attempt = useAttempt(mistake, {
    onNext: goOn,
    onSolved(unaided) {
      if (!unaided || !round || !mistake || round.solved.includes(mistake)) return;
      history.solve(mistake);
      setRound({ ...round, solved: [...round.solved, mistake] });
    },
  });

  function skip(): void {
    controls.focus();
    goOn();
  }

  const count = waiting.length;
  const standing = count ? t('mistakes.waiting', { count }) : t('mistakes.none');
  const score = round && t('mistakes.score', { solved: round.solved.length, total: round.mistakes.length });
  const idle = isSearching ? (
    <Waiting text={t('mistakes.searching')} percent={percent} />
  ) : (
    <>
      <div role="status" className="kostky-list">
        <div className="kostky-coach-headline">{score ?? standing}</div>
        <div>{score ? standing : t(count ? 'mistakes.lead' : 'mistakes.noneLead')}</div>
      </div>
      {count > 0 && (
        <Button className="kostky-primary" onClick={controls.start}>
          {t(round ? 'resume' : 'start')}
        </Button>
      )}
      {stored.isBlocked && <div className="kostky-minor">{t('mistakes.blocked')}</div>}
    </>
  );

  return (
    <ExerciseScreen
      {...{ attempt, idle, exit }}
      title={
        mistake
          ? t('mistakes.position', { number: round.index + 1, total: round.mistakes.length })
          : t('mistakes.title')
      }
      nextLabel={t('mistakes.next')}
      command={
        <AddonButton icon={RIGHT_ICON} onClick={skip}>
          {t('mistakes.skip')}
        </AddonButton>
      }
    />
  );
}
