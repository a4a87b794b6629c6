import { forBoth, type Pair } from '@kostky/rules/internal';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { TetrisRoot, useTetrisMessages } from '../../../core.ts';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { findReplay, verifyMatch } from '../../../engine.ts';
import { VIEWER_WORDS, type ViewerWord } from '../../viewer/words.ts';
import { useVersusWords } from '../use-words.ts';
import { strengthInLink } from './link.ts';
import { Rounds, type PlayerProps } from './Rounds.tsx';

const OWN_REASONS = ['notMatch', 'wrongGarbage', 'unknownMatch', 'noServer', 'notPlayed'] as const;

export function Refusal({
  reason,
  id,
  className,
  style,
  children,
}: RootProps & { reason: string; children?: ReactNode }): ReactElement {
  const { t } = useVersusWords();
  const replayWords = useTetrisMessages(VIEWER_WORDS);
  const own = OWN_REASONS.find((other) => other === reason);
  return (
    <TetrisRoot {...{ id, className, style }} aria-label={t('versus.viewer')}>
      <div className="kostky-tile kostky-list kostky-refusal" role="alert">
        <div className="kostky-result">{t('versus.refused')}</div>
        <div>{own ? t(`versus.${own}`) : replayWords.t(`replay.${reason}` as ViewerWord)}</div>
        {children}
      </div>
    </TetrisRoot>
  );
}

interface RecordedProps extends PlayerProps {
  record: string;
  names: Pair<string> | undefined;
}

/** Plays the record of a match, or explains why it cannot. */
export function Recorded({ record, names: given, ...player }: RecordedProps): ReactElement {
  const { t } = useVersusWords();
  const loaded = useMemo(() => verifyMatch(findReplay(record)), [record]);
  const strength = useMemo(() => (loaded.ok ? strengthInLink(record) : null), [loaded, record]);
  if (!loaded.ok) return <Refusal reason={loaded.reason} {...player} />;
  const names = forBoth(
    (side) =>
      given?.[side] ||
      (side && strength ? t('versus.bot', { strength }) : t('versus.player', { number: side + 1 })),
  );
  return <Rounds key={record} match={loaded.value} {...{ names, record }} {...player} />;
}
