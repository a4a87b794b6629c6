import { CellGrid, Overlay, StatsPanel } from 'kostky';
import { TetrisProvider, TetrisRoot, TouchPad } from 'kostky';
import 'kostky/styles.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const game = (
  // The rules and the clock: steps 4 to 7 and 9 to 13.
  <TetrisProvider rules="classic" locale="en" autoStart>
    {/* The keys: step 8. */}
    <TetrisRoot style={{ padding: '0 8px' }}>
      <StatsPanel variant="compact" />
      {/* The field and its squares: steps 1 to 3. */}
      <CellGrid style={{ width: 200, margin: '12px auto' }}>
        <Overlay />
      </CellGrid>
      <TouchPad variant="compact" />
    </TetrisRoot>
  </TetrisProvider>
);

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const root = createRoot(stage);
  flushSync(() => root.render(game)); // now, so that we can give it the focus
  stage.querySelector<HTMLElement>('.kostky')?.focus();
  stop.addEventListener('abort', () => root.unmount());
}
