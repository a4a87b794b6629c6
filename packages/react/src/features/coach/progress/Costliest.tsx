import type { MouseEvent, ReactElement } from 'react';
import { Button } from '../../../core/components/Button.tsx';
import { FAULTS, type Fault } from '../history/faults.ts';
import type { ReviewedGame } from '../history/history.ts';
import { formatPercent, useCoachWords } from '../parts/use-words.ts';

interface CostliestProps {
  games: readonly ReviewedGame[];
  drillUrl: string | undefined;
  onDrill: (fault: Fault, event: MouseEvent<HTMLElement>) => void;
}

/** The kind of mistake that cost most in these games, and the way to its drill. */
export function Costliest({ games, drillUrl, onDrill }: CostliestProps): ReactElement {
  const words = useCoachWords();
  const { t } = words;
  const costs = FAULTS.map((fault) => games.reduce((sum, game) => sum + (game.costs[fault] ?? 0), 0));
  const most = Math.max(...costs);
  if (!most) return <div className="kostky-tile kostky-coach-costliest">{t('progress.noFault')}</div>;
  const fault = FAULTS[costs.indexOf(most)]!;
  const share = formatPercent((100 * most) / costs.reduce((sum, cost) => sum + cost), words);

  return (
    <div className="kostky-tile kostky-coach-costliest">
      <div className="kostky-list kostky-tight">
        <div className="kostky-label">{t('progress.costliest')}</div>
        <div className="kostky-coach-headline">{t(`progress.fault.${fault}`)}</div>
        <div className="kostky-note">{t('progress.share', { share })}</div>
      </div>
      {drillUrl === undefined ? (
        <Button className="kostky-primary" onClick={(event) => onDrill(fault, event)}>
          {t('progress.drill')}
        </Button>
      ) : (
        <a className="kostky-button kostky-primary" href={`${drillUrl.split('#')[0]}#${fault}`}>
          {t('progress.drill')}
        </a>
      )}
    </div>
  );
}
