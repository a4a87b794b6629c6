// The screen of a match. It shows two games, and knows nothing of who drives them.
import type { Pair } from '@kostky/rules/internal';
import { useMemo, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { TouchPad, type PartProps } from '../../../core.ts';
import { guardAddons } from '../../../core/components/AddonBoundary.tsx';
import { ScreenFrame, type RootProps } from '../../../core/components/ScreenFrame.tsx';
import { createAddon } from '../../../core/store/addon.ts';
import { RivalContext } from '../../../shared/game/rival.ts';
import { useVersusWords } from '../use-words.ts';
import { Field, type Standing } from './Field.tsx';
import { useKeyCounts } from './key-counts.ts';
import { SecondGame, useMatchGames } from './MatchProvider.tsx';
import { useGamepads } from './use-gamepads.ts';

export interface MatchScreenProps
  extends RootProps, Pick<PartProps, 'aria-label' | 'tabIndex' | 'onKeyDown'> {
  standings: Pair<Standing>;
  firstTo: number;
  /**
   * Who is at this screen. `one` has the first side, which is the large one on a phone, and a pad; `two` share the
   * keyboard; `none` watch a replay, and `remote` a match that is played elsewhere.
   */
  players: 'one' | 'two' | 'none' | 'remote';
  /** In place of the two boards. */
  sides?: ReactNode;
  /** Only a game that is played at this screen has `data-status`. */
  marksOwnOnly?: boolean;
  /** A card over both boards. */
  notice?: ReactNode;
  /** What a screen reader is told whenever it changes. */
  news?: string;
  /** A round has just ended, so the page must not scroll by the game's keys. */
  betweenRounds?: boolean;
  header?: ReactNode;
  /** Stays in sight during play, such as a pause button. */
  corner?: ReactNode;
  /** Under the boards, in place of the pad. */
  footer?: ReactNode;
  /** Add-ons, which get the first game. */
  children?: ReactNode;
}

/** Keys that were meant for a round that has just ended must not scroll its result away. */
function keepPageStill(event: KeyboardEvent): void {
  if (event.target === event.currentTarget && /^( |Arrow\w+)$/.test(event.key)) event.preventDefault();
}

/** Two arenas, with their meters, flying attacks and round marks. It goes inside a `MatchProvider`. */
export function MatchScreen(props: MatchScreenProps): ReactElement {
  const { standings, firstTo, players, notice, news, header, corner, footer, children, ...rest } = props;
  const { betweenRounds, sides, marksOwnOnly, ...root } = rest;
  const unmarked = marksOwnOnly ? { 'data-status': undefined } : {};
  const { t } = useVersusWords();
  const games = useMatchGames();
  useKeyCounts(games, players === 'two' ? 2 : Number(players === 'one'));
  const rival = useMemo(() => createAddon(games[1]), [games]);
  useGamepads(games, players === 'two' ? 2 : players === 'one' || sides ? 1 : 0);

  return (
    <ScreenFrame
      aria-label={t('versus.title')}
      onKeyDown={betweenRounds ? keepPageStill : undefined}
      {...(players !== 'one' && unmarked)}
      {...root}
      layout="arena"
    >
      <div className={`kostky-match kostky-players-${players}`}>
        <div className="kostky-header">{header}</div>
        <div className="kostky-sides">
          {sides ?? (
            <>
              <Field player={0} firstTo={firstTo} {...standings[0]} />
              <SecondGame hearsKeys={players === 'two'} {...unmarked}>
                <Field player={1} firstTo={firstTo} {...standings[1]} />
              </SecondGame>
            </>
          )}
          <div className="kostky-flights" />
        </div>
        {notice && (
          <div className="kostky-match-notice">
            <div className="kostky-match-card">{notice}</div>
          </div>
        )}
        <div className="kostky-row kostky-match-tools">
          <RivalContext.Provider value={rival}>{guardAddons(children)}</RivalContext.Provider>
        </div>
        <div className="kostky-inline kostky-match-corner">{corner}</div>
        {footer && <div className="kostky-match-footer">{footer}</div>}
        {players === 'one' && <TouchPad variant="arena" />}
        <div className="kostky-unseen" role="status">
          {news}
        </div>
      </div>
    </ScreenFrame>
  );
}
