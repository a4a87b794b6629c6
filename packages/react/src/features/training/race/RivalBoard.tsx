import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages, useTetrisState } from '../../../core.ts';
import { useGameStore } from '../../../core/hooks/context.ts';
import { activeCells, activePiece, formatBoard, type GameState } from '../../../engine.ts';
import { signed } from '../../report/words.ts';
import { withCells } from '../parts/cells.ts';
import { Picture } from '../parts/Picture.tsx';
import { RIVAL, type Rival } from './rival.ts';
import { RACE_WORDS } from './words.ts';

function rowsShowing(state: GameState, withPiece: boolean): string[] {
  const rows = formatBoard(state).split('\n');
  const piece = withPiece && activePiece(state);
  return piece ? withCells(rows, activeCells(state), piece.type) : rows;
}

/** The rival's board at the player's own time, and who leads. */
export function RivalBoard({ rival, name }: { rival: Rival; name: string }): ReactElement {
  const { t } = useTetrisMessages(RACE_WORDS);
  const { runtime } = useGameStore('<Race>');
  const state = useStore(runtime, ({ plays }) => plays[RIVAL]?.game ?? rival.timeline.start.state);
  const [progress, isReady] = useTetrisState(
    (own) => [rival.progressOf(own), own.status === 'ready'] as const,
  );
  const lead = progress - rival.progressOf(state);
  const side = lead > 0 ? 'kostky-ahead' : lead < 0 ? 'kostky-behind' : 'kostky-note';

  return (
    <div className="kostky-rival">
      <div className="kostky-label">{name}</div>
      <Picture rows={rowsShowing(state, !isReady)} label={t('race.board', { name })} />
      <b className={side} data-stat="lead" translate="no">
        {lead ? signed(lead, t(rival.unit, { count: Math.abs(lead) })) : t('race.even')}
      </b>
    </div>
  );
}
