import { useId, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages } from '../../../core.ts';
import type { Cell } from '../../../engine.ts';
import { COLUMNS } from '../../../shared/game/stack.ts';
import { Picture } from '../parts/Picture.tsx';
import type { Draft } from './draft.ts';
import { EDITOR_WORDS } from './words.ts';

const STEPS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-COLUMNS, 0],
  End: [COLUMNS, 0],
};

const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));

function cellUnder({ currentTarget, clientX, clientY }: PointerEvent, rows: number): Cell {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - left) / width) * COLUMNS),
    y: Math.floor(((clientY - top) / height) * rows),
  };
}

/** A quick stroke skips cells between two events. */
function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/** The board, for a mouse, a finger and the keys. Painting a cell that has the colour already erases it. */
export function Canvas({ draft }: { draft: Draft }): ReactElement {
  const { t } = useTetrisMessages(EDITOR_WORDS);
  const rows = useStore(draft.store, ({ pages, index }) => pages[index]!.rows);
  const brush = useStore(draft.store, (state) => state.brush);
  // Counted from the floor, since pages differ in height.
  const [chosen, setChosen] = useState({ x: 0, row: 1 });
  const cursor: Cell = { x: chosen.x, y: within(rows.length - chosen.row, rows.length) };
  const stroke = useRef<{ pointerId: number; last: Cell; fill: string }>(undefined);
  const helpId = useId();
  const fillFor = ({ x, y }: Cell): string => (rows[y]?.[x] === brush ? '.' : brush);

  function beginStroke(event: PointerEvent<HTMLElement>): void {
    if (stroke.current) return;
    const last = cellUnder(event, rows.length);
    stroke.current = { pointerId: event.pointerId, last, fill: event.button === 2 ? '.' : fillFor(last) };
    event.currentTarget.setPointerCapture(event.pointerId);
    draft.paint([last], stroke.current.fill);
  }

  function goOn(event: PointerEvent): void {
    const cell = cellUnder(event, rows.length);
    if (stroke.current?.pointerId !== event.pointerId) return;
    const { last, fill } = stroke.current;
    if (cell.x !== last.x || cell.y !== last.y) draft.paint(lineBetween(last, cell), fill, true);
    stroke.current.last = cell;
  }

  function hearKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[key];
    if (step) {
      const to = { x: within(cursor.x + step[0], COLUMNS), y: within(cursor.y + step[1], rows.length) };
      if (event.shiftKey) draft.paint(lineBetween(cursor, to), brush);
      setChosen({ x: to.x, row: rows.length - to.y });
    } else if (key === ' ' || key === 'Enter') draft.paint([cursor], fillFor(cursor));
    else if (key === 'Delete' || key === 'Backspace') draft.paint([cursor], '.');
    else if (/^[IJLOSTZG]$/i.test(key)) draft.store.setState({ brush: key.toUpperCase() });
    else return;
    event.preventDefault();
  }

  const letter = rows[cursor.y]![cursor.x]!;
  const fill = letter === '.' ? t('editor.empty') : letter === 'G' ? t('editor.grey') : letter;
  return (
    <div className="kostky-paint-area">
      <div
        role="application"
        tabIndex={0}
        aria-label={t('editor.board')}
        aria-describedby={helpId}
        onPointerDown={beginStroke}
        onPointerMove={goOn}
        onLostPointerCapture={() => (stroke.current = undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={hearKey}
      >
        <Picture rows={rows}>
          <rect
            className="kostky-cursor"
            x={cursor.x + 0.06}
            y={cursor.y + 0.06}
            width={0.88}
            height={0.88}
            rx={0.14}
          />
        </Picture>
      </div>
      <div id={helpId} className="kostky-tile kostky-minor kostky-paint-area-keys">
        {t('editor.keys')}
      </div>
      <div role="status" className="kostky-unseen" translate="no">
        {t('editor.cell', { column: cursor.x + 1, row: rows.length - cursor.y, fill })}
      </div>
    </div>
  );
}
