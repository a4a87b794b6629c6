import { useMemo, useState, type ComponentProps, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages } from '../../../core.ts';
import { LEFT_ICON } from '../../../core/components/icons.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { Select } from '../../../shared/controls/Select.tsx';
import { ranksByTime } from '../../../shared/game/game-kind.ts';
import { RESULTS_WORDS } from '../../report/words.ts';
import { describeKind } from '../../viewer/describe-kind.ts';
import { VIEWER_WORDS } from '../../viewer/words.ts';
import { DrillScreen } from '../drill/DrillScreen.tsx';
import { InnerGame } from '../exercise/InnerGame.tsx';
import type { Fault } from '../history/faults.ts';
import { keyOf, type History } from '../history/history.ts';
import { useDatabase, useHistory, useReviewsOf, useStorageKey } from '../history/use-history.ts';
import { useReturnFocus } from '../parts/use-return-focus.ts';
import { formatPercent, useCoachWords } from '../parts/use-words.ts';
import { Costliest } from './Costliest.tsx';
import type { PlayedGame, Point, Series } from './series.ts';
import { Trend } from './Trend.tsx';
import { useSeries } from './use-series.ts';

interface FiguresProps extends Omit<ComponentProps<typeof Costliest>, 'games'> {
  series: Series;
  history: History;
  /** Reviews wait while the player plays. */
  isAway: boolean;
}

function Figures({ series, history, isAway, ...drill }: FiguresProps): ReactElement {
  const words = useCoachWords();
  const { t, formatNumber, formatTime } = words;
  const results = useTetrisMessages(RESULTS_WORDS);
  const games = useStore(history.store, (state) => state.games);
  const { left } = useReviewsOf(history, isAway ? [] : series.replays);
  const { points, latest } = useMemo(() => {
    const reviews = new Map(games.map((game) => [game.key, game]));
    const pointsOf = (read: (game: PlayedGame) => number | undefined): Point[] =>
      series.games
        .map((game) => ({ time: game.time, value: read(game) }))
        .filter((point): point is Point => point.value !== undefined)
        .reverse();
    return {
      points: {
        result: pointsOf(({ result }) => result),
        speed: pointsOf(({ speed }) => speed),
        accuracy: pointsOf(({ key = '' }) => reviews.get(key)?.accuracy),
      },
      latest: series.replays.flatMap((replay) => reviews.get(keyOf(replay)) ?? []),
    };
  }, [series, games]);
  const byTime = ranksByTime(series.kind);

  return (
    <>
      <div className="kostky-coach-trends">
        <Trend
          name={t(byTime ? 'progress.time' : 'score')}
          points={points.result}
          format={byTime ? formatTime : (score) => formatNumber(score)}
          lowerIsBetter={byTime}
        />
        <Trend
          name={results.t('results.speed')}
          points={points.speed}
          format={(speed) => formatNumber(speed, 2)}
        />
        <Trend
          name={t('review.accuracy')}
          points={points.accuracy}
          format={(accuracy) => formatPercent(accuracy, words)}
          note={left ? t('progress.reviewing', { count: left }) : undefined}
        />
      </div>
      {latest.length > 0 && <Costliest games={latest} {...drill} />}
    </>
  );
}

export interface ProgressScreenProps {
  storageKey: string | undefined;
  drillUrl: string | undefined;
}

export function ProgressScreen({ storageKey: given, drillUrl }: ProgressScreenProps): ReactElement {
  const { t } = useCoachWords();
  const names = useTetrisMessages(VIEWER_WORDS);
  const storageKey = useStorageKey(given);
  const database = useDatabase(storageKey);
  const history = useHistory(storageKey);
  const all = useSeries(database);
  const [picked, pick] = useState<string>();
  const [fault, setFault] = useState<Fault>();
  const noteOpener = useReturnFocus(!!fault);
  const series = all?.find(({ name }) => name === picked) ?? all?.[0];
  const back = (): void => setFault(undefined);
  const exit = (
    <AddonButton icon={LEFT_ICON} onClick={back}>
      {t('progress.title')}
    </AddonButton>
  );

  return (
    <div className="kostky-coach">
      {fault && <InnerGame onBack={back} screen={<DrillScreen {...{ history, database, fault, exit }} />} />}
      {all && series ? (
        <div className="kostky-coach-findings" hidden={!!fault}>
          <Select
            label={t('progress.kind')}
            choices={all.map(
              ({ kind, games }) =>
                `${describeKind(kind, names)} · ${t('progress.games', { count: games.length })}`,
            )}
            index={all.indexOf(series)}
            onChange={(index) => pick(all[index]!.name)}
          />
          <Figures
            {...{ series, history, drillUrl }}
            isAway={!!fault}
            onDrill={(chosen, event) => {
              noteOpener(event.currentTarget);
              setFault(chosen);
            }}
          />
        </div>
      ) : (
        <div role="status" className="kostky-list kostky-coach-nothing">
          <div className="kostky-coach-headline">{t(all ? 'progress.empty' : 'progress.loading')}</div>
          {all && <div className="kostky-note">{t('progress.emptyLead')}</div>}
        </div>
      )}
    </div>
  );
}
