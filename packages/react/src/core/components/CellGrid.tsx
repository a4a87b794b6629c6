import { forwardRef, memo, useEffect, useState, type ReactElement } from 'react';
import { bindGestures } from '../input/gestures.ts';
import { createLayerPainter } from '../render/layer-painter.ts';
import { COLUMNS, createCamera, ROWS } from '../render/picture.ts';
import { useScene, useSnapshot } from '../store/context.ts';
import { useTetrisState } from '../store/hooks.ts';
import { useElement, withClass, type PartProps } from './part.ts';
import { Surface } from './Surface.tsx';

const STATES: Record<string, string> = { a: 'active', g: 'ghost' };

/** The cells come as one string, so that `memo` sees an unchanged row. */
const Row = memo(function Row({ cells, lettered }: { cells: string; lettered: boolean }): ReactElement {
  return (
    <>
      {cells.split(',').map(([fill, kind = ''], x) => (
        <div
          key={x}
          className={fill ? `kostky-cell kostky-is-${fill}` : 'kostky-cell'}
          data-state={fill ? (STATES[kind] ?? 'locked') : 'empty'}
          data-piece={fill}
        >
          {lettered && kind !== 'g' && fill}
        </div>
      ))}
    </>
  );
});

function Rows(): ReactElement {
  const { t, preferences } = useScene();
  const { ghost, patterns } = preferences;
  const [photograph] = useState(createCamera);
  const rows = useTetrisState((state) => {
    const picture = photograph(state, ghost);
    return Array.from({ length: ROWS }, (_, y) => picture.slice(y * COLUMNS, (y + 1) * COLUMNS).join());
  });

  return (
    <div className="kostky-cells" role="img" aria-label={t('board')}>
      {rows.map((cells, y) => (
        <Row key={y} cells={cells} lettered={patterns} />
      ))}
    </div>
  );
}

/**
 * The board as 200 elements, to style with CSS; it takes the place of `Board`. Each `.kostky-cell` has
 * `data-state` (`empty`, `locked`, `active` or `ghost`) and, unless empty, `data-piece`.
 */
export const CellGrid = forwardRef<HTMLDivElement, PartProps>(function CellGrid({ children, ...props }, ref) {
  const { store } = useScene('<CellGrid>');
  const layered = useSnapshot(store, ({ layers }) => layers.length > 0);
  const element = useElement(ref);
  useEffect(() => bindGestures(element.current!, store), [element, store]);

  return (
    <div {...withClass('kostky-board', props)} ref={element}>
      <Rows />
      {layered && (
        <div aria-hidden>
          <Surface painter={createLayerPainter} label="" />
        </div>
      )}
      {children}
    </div>
  );
});
