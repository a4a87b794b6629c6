import { forwardRef, memo, useEffect, useState, type ReactElement } from 'react';
import { bindGestures } from '../input/gestures.ts';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { COLUMNS, createCamera, ROWS } from '../render/picture.ts';
import { useGame } from '../store/context.ts';
import { useTetrisState } from '../store/hooks.ts';
import { useTetrisPreferences } from '../store/preferences.ts';
import { useElement, withClass, type PartProps } from './part.ts';

const STATES: Record<string, string> = { a: 'active', g: 'ghost' };

/** The cells come as one string, so that `memo` sees an unchanged row. */
const Row = memo(function Row({ cells }: { cells: string }): ReactElement {
  return (
    <>
      {cells.split(',').map(([fill, kind = ''], x) => (
        <div
          key={x}
          className={fill ? `kostky-cell kostky-${fill}` : 'kostky-cell'}
          data-state={fill ? (STATES[kind] ?? 'locked') : 'empty'}
          data-piece={fill}
        />
      ))}
    </>
  );
});

function Rows(): ReactElement {
  const { ghost, patterns } = useTetrisPreferences().preferences;
  const { t } = useTetrisMessages();
  const [photograph] = useState(createCamera);
  const rows = useTetrisState((state) => {
    const picture = photograph(state, ghost);
    return Array.from({ length: ROWS }, (_, y) => picture.slice(y * COLUMNS, (y + 1) * COLUMNS).join());
  });

  return (
    <div
      className={patterns ? 'kostky-cells kostky-lettered' : 'kostky-cells'}
      role="img"
      aria-label={t('board')}
    >
      {rows.map((cells, y) => (
        <Row key={y} cells={cells} />
      ))}
    </div>
  );
}

/**
 * The board as 200 elements, to style with CSS; it takes the place of `Board`. Each `.kostky-cell` has
 * `data-state` (`empty`, `locked`, `active` or `ghost`) and, unless empty, `data-piece`.
 */
export const CellGrid = forwardRef<HTMLDivElement, PartProps>(function CellGrid({ children, ...props }, ref) {
  const { store } = useGame('<CellGrid>');
  const element = useElement(ref);
  useEffect(() => bindGestures(element.current!, store), [element, store]);

  return (
    <div {...withClass('kostky-board', props)} ref={element}>
      <Rows />
      {children}
    </div>
  );
});
