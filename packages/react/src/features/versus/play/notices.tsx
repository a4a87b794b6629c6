// What shows over the boards while nobody plays.
import type { Pair } from '@kostky/rules/internal';
import type { MatchResult } from '@kostky/runtime';
import type { ReactElement, ReactNode } from 'react';
import { useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { ReviewSlot } from '../../../shared/game/review-slot.tsx';
import { MatchFigures } from '../screen/MatchFigures.tsx';
import { MatchLink, Tally } from '../screen/results.tsx';
import { useVersusWords } from '../use-words.ts';
import { linkToMatch } from '../viewer/link.ts';
import { STRONGEST, suggestedAfter } from './strengths.ts';

export function Lobby(props: { title: string; firstTo: number; children: ReactNode }): ReactElement {
  const { t } = useVersusWords();
  const controls = useTetrisControls();
  return (
    <>
      <div className="kostky-match-title">{props.title}</div>
      <div className="kostky-note">{t('versus.aim', { count: props.firstTo })}</div>
      {props.children}
      <Button className="kostky-primary" onClick={controls.start}>
        {t('start')}
      </Button>
    </>
  );
}

export function Pause({ wins, onLeave }: { wins: Pair<number>; onLeave: () => void }): ReactElement {
  const { t } = useVersusWords();
  const controls = useTetrisControls();
  return (
    <>
      <Tally title={t('paused')} wins={wins} />
      <Button className="kostky-primary" onClick={controls.resume}>
        {t('resume')}
      </Button>
      <Button onClick={onLeave}>{t('versus.endMatch')}</Button>
    </>
  );
}

interface EndingProps {
  title: string;
  names: Pair<string>;
  result: MatchResult;
  viewerUrl: string | undefined;
  onLeave: () => void;
}

export function Ending({ title, names, result, viewerUrl, onLeave }: EndingProps): ReactElement {
  const { t } = useVersusWords();
  const controls = useTetrisControls();
  const { winner, wins, rounds, strength, assisted, record } = result;
  const next = suggestedAfter(result);
  const hasBeatenBot = winner === 0 && strength !== null;

  return (
    <>
      <Tally title={title} wins={wins} />
      {hasBeatenBot && (assisted || strength === STRONGEST) && (
        <div className="kostky-note">{t(assisted ? 'versus.assisted' : 'versus.unbeatable')}</div>
      )}
      <MatchFigures names={names} rounds={rounds} record={record} />
      {next && (
        <Button className="kostky-primary" onClick={controls.start}>
          {t('versus.next', { strength: next })}
        </Button>
      )}
      <div className="kostky-row">
        <Button className={next ? '' : 'kostky-primary'} onClick={controls.restart}>
          {t('versus.rematch')}
        </Button>
        <Button onClick={onLeave}>{t(strength ? 'versus.changeOpponent' : 'versus.keys')}</Button>
        {record && <ReviewSlot replay={record} names={names} isOwn={strength !== null} />}
      </div>
      {viewerUrl !== undefined && record && <MatchLink href={linkToMatch(viewerUrl, record, strength)} />}
    </>
  );
}
