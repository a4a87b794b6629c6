import { useMemo, type ReactElement } from 'react';
import { signed } from '../../addons/report/words.ts';
import { useTetrisMessages, useTetrisState, useTetrisTime } from '../../core.ts';
import { activeCells, activePiece, formatBoard, type GameState } from '../../engine.ts';
import { withCells } from '../parts/cells.ts';
import { Picture } from '../parts/Picture.tsx';
import type { Rival } from './rival.ts';
import { RACE_WORDS } from './words.ts';

const STEP_MS = 50;

function rowsShowing(state: GameState, withPiece: boolean): string[] {
  const rows = formatBoard(state).split('\n');
  const piece = withPiece && activePiece(state);
  return piece ? withCells(rows, activeCells(state), piece.type) : rows;
}

/** The rival's board at the player's own time, and who leads. */
export function RivalBoard({ rival, name }: { rival: Rival; name: string }): ReactElement {
  const { t } = useTetrisMessages(RACE_WORDS);
  const runningMs = useTetrisTime(STEP_MS);
  const [progress, isReady, endMs] = useTetrisState(
    (state) => [rival.progressOf(state), state.status === 'ready', state.outcome && state.elapsedMs] as const,
  );
  const ms = endMs ?? runningMs;
  const { state } = useMemo(
    () => (isReady ? rival.timeline.start : rival.timeline.atTime(ms)),
    [rival, isReady, ms],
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
