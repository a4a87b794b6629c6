import type { ReactElement } from 'react';
import { useTetrisMessages, useTetrisState } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { RACE_ICON } from '../../../core/components/icons.ts';
import { gameOptions } from '../../../engine.ts';
import { kindOf } from '../../../shared/game/game-kind.ts';
import { formatSeconds, RESULTS_WORDS } from '../../report/words.ts';
import { useBest, useEndedGame } from '../../results/use-comparison.ts';
import { withAssistedMark } from '../../viewer/assisted-mark.ts';
import { VIEWER_WORDS, type ViewerWord } from '../../viewer/words.ts';
import { CopyButton } from '../parts/CopyButton.tsx';
import type { Rival } from './rival.ts';
import { RACE_WORDS } from './words.ts';

export function Refusal({ reason }: { reason: string }): ReactElement {
  const race = useTetrisMessages(RACE_WORDS);
  const { t } = useTetrisMessages(VIEWER_WORDS);
  return (
    <div className="kostky-tile kostky-list kostky-tight kostky-minor">
      <b>{t('replay.refused')}</b>
      <span>{reason === 'versus' ? race.t('race.versus') : t(`replay.${reason}` as ViewerWord)}</span>
    </div>
  );
}

/** Before the race, what there is to beat; after it, who won. */
export function Standing({ rival, name }: { rival: Rival; name: string }): ReactElement | null {
  const { t, formatTime } = useTetrisMessages(RACE_WORDS);
  const results = useTetrisMessages(RESULTS_WORDS);
  const mine = useTetrisState((state) => (state.status === 'ready' || state.outcome ? state : undefined));
  const theirs = rival.timeline.end.state;
  const theyFinished = rival.isTimed && theirs.outcome === 'goal';
  if (!mine) return null;
  if (!mine.outcome) {
    const result = theyFinished
      ? formatTime(theirs.elapsedMs)
      : t(rival.unit, { count: rival.progressOf(theirs) });
    return <div className="kostky-tile kostky-race-news">{t('race.toBeat', { name, result })}</div>;
  }

  const finished = rival.isTimed && mine.outcome === 'goal';
  const byTime = finished && theyFinished;
  const lead = byTime ? theirs.elapsedMs - mine.elapsedMs : rival.progressOf(mine) - rival.progressOf(theirs);
  const size = Math.abs(lead);
  const gap = byTime ? formatSeconds(size, size < 10 ? 3 : 2, results) : t(rival.unit, { count: size });
  const byGap = lead > 0 ? 'race.won' : lead < 0 ? 'race.lost' : 'race.drawn';
  const verdict = finished === theyFinished ? byGap : finished ? 'race.onlyYou' : 'race.onlyRival';
  return (
    <div role="status" className={`kostky-tile kostky-race-news ${lead > 0 ? 'kostky-ahead' : ''}`}>
      {t(verdict, { gap })}
    </div>
  );
}

interface RaceButtonsProps {
  url: string | undefined;
  onRaceBest: (replay: string) => void;
}

/** The result's buttons. */
export function RaceButtons({ url, onRaceBest }: RaceButtonsProps): ReactElement | null {
  const { t } = useTetrisMessages(RACE_WORDS);
  const options = useTetrisState(gameOptions);
  const best = useBest(kindOf(options))?.replay;
  const ended = useEndedGame();
  if (!ended?.replay || options.versus) return null;

  return (
    <>
      {url !== undefined && (
        <CopyButton
          className="kostky-race-offer"
          label={t('race.challenge')}
          text={withAssistedMark(ended.replay, ended.assisted)}
          url={url}
        />
      )}
      {best && (
        <Button className="kostky-race-offer" icon={RACE_ICON} onClick={() => onRaceBest(best)}>
          {t('race.againstBest')}
        </Button>
      )}
    </>
  );
}
