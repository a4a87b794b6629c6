import { render } from '@testing-library/react';
import { ReplayViewer, Tetris } from 'kostky';
import { createMatch, createMatchRecord, createReplay, reduceMatch } from 'kostky/engine';
import { writeFumen } from 'kostky/fumen';
import { OnlineVersus } from 'kostky/online';
import { BoardEditor, Fumen, PerfectClearDrill, Puzzle } from 'kostky/training';
import { MatchViewer, Versus } from 'kostky/versus';
import { expect, it } from 'vitest';

const replay = createReplay({ seed: 1 }, [{ type: 'start' }, { type: 'hardDrop' }]);
const record = createMatchRecord(reduceMatch(createMatch({ seed: 1 }), { type: 'start' }));
const fumen = writeFumen([{ comment: 'Prázdná' }]);

it.each([
  ['Tetris', Tetris, {}],
  ['ReplayViewer', ReplayViewer, { replay }],
  ['ReplayViewer that refuses', ReplayViewer, { replay: 'no' }],
  ['Versus', Versus, {}],
  ['MatchViewer', MatchViewer, { record }],
  ['MatchViewer that refuses', MatchViewer, { record: 'no' }],
  ['OnlineVersus', OnlineVersus, { server: 'http://127.0.0.1:9' }],
  ['Puzzle', Puzzle, {}],
  ['PerfectClearDrill', PerfectClearDrill, {}],
  ['BoardEditor', BoardEditor, {}],
  ['BoardEditor in play', BoardEditor, { fumen, autoStart: true }],
  ['Fumen', Fumen, { fumen }],
])('%s gives id, className and style to its root', (_, Part, props) => {
  const { container } = render(<Part {...props} id="mine" className="boxed" style={{ margin: 7 }} />);
  const root = container.querySelector<HTMLElement>('.kostky')!;
  expect([root.id, root.classList.contains('boxed'), root.style.margin]).toEqual(['mine', true, '7px']);
});
