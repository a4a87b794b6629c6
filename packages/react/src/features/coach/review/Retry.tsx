import { useMemo, type ReactElement } from 'react';
import { LEFT_ICON } from '../../../core/components/icons.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { exerciseOf } from '../exercise/exercise.ts';
import { ExerciseScreen } from '../exercise/ExerciseScreen.tsx';
import { InnerGame } from '../exercise/InnerGame.tsx';
import { useAttempt } from '../exercise/use-attempt.ts';
import type { Moment } from '../parts/moments.ts';
import { useCoachWords } from '../parts/use-words.ts';

interface RetryProps {
  moment: Moment;
  onBack: () => void;
}

function Screen({ moment, onBack }: RetryProps): ReactElement {
  const { t } = useCoachWords();
  const exercise = useMemo(() => exerciseOf(moment), [moment]);
  const attempt = useAttempt(exercise, { onNext: onBack });

  return (
    <ExerciseScreen
      attempt={attempt}
      title={t('review.piece', { number: moment.end.pieces })}
      nextLabel={t('review.back')}
      exit={
        <AddonButton icon={LEFT_ICON} onClick={onBack}>
          {t('review.title')}
        </AddonButton>
      }
    />
  );
}

/** Plays one moment again. */
export function Retry(props: RetryProps): ReactElement {
  return <InnerGame screen={<Screen {...props} />} onBack={props.onBack} />;
}
