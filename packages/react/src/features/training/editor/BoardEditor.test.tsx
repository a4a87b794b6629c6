import { act, fireEvent, render, screen } from '@testing-library/react';
import { activePiece, formatBoard, heldPiece } from 'kostky/engine';
import { readFumen, writeFumen } from 'kostky/fumen';
import { BoardEditor, type BoardEditorProps } from 'kostky/training';
import { StrictMode, useState } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { valueOf } from '../../../../../rules/src/testing/replays.ts';
import { useTetrisControls, type TetrisControls } from '../../../index.ts';
import { longGame } from '../../fumen/testing/long-game.ts';

// Painting with a pointer is tested in a browser.
function open(props: BoardEditorProps = {}) {
  const onChange = vi.fn();
  const view = render(<BoardEditor onChange={onChange} {...props} />, { wrapper: StrictMode });
  return { ...view, onChange, pages: () => valueOf(readFumen(onChange.mock.lastCall![0])) };
}

const click = (name: string) => fireEvent.click(screen.getByRole('button', { name }));
const fill = (label: string, value: string) =>
  fireEvent.input(screen.getByLabelText(label), { target: { value } });
const press = (key: string, init = {}) =>
  fireEvent.keyDown(screen.getByLabelText('Plocha ke kreslení'), { key, ...init });

it('paints, erases and takes back by keyboard, and says where it is', () => {
  const { pages } = open();
  press('End', { shiftKey: true });
  press(' ');
  press('ArrowUp');
  press('t');
  press('Enter');
  expect(pages()[0]!.setup.board).toBe('.........T\nGGGGGGGGG.');
  expect(screen.getByText('Sloupec 10, řádek 2: T')).toBeInTheDocument();
  press('Delete');
  expect(pages()[0]!.setup.board).toBe('GGGGGGGGG.');
  click('Vymazat');
  expect(pages()[0]!.setup).toEqual({});
  press('z', { ctrlKey: true });
  click('Zpět');
  expect(pages()[0]!.setup.board).toBe('.........T\nGGGGGGGGG.');
});

it('loads the same fumen again after an edit', () => {
  const { pages } = open();
  const fumen = writeFumen([{ setup: { board: 'GG........' } }]);
  fill('Fumen', fumen);
  click('Vymazat');
  fill('Fumen', fumen);
  expect(pages()[0]!.setup.board).toBe('GG........');
});

it('mirrors the board, the queue and the hold', () => {
  const { pages } = open({ fumen: writeFumen([{ setup: { board: 'L.........\nLLL..SS..G' } }]) });
  fill('Fronta dílků', 'j, s t x');
  fill('Odložený', 'Z');
  click('Zrcadlit');
  expect(pages()[0]!.setup).toEqual({ board: '.........J\nG..ZZ..JJJ', queue: 'LZT', hold: 'S' });
});

it('adds, turns and removes pages, each with its comment', () => {
  const { pages } = open({ fumen: writeFumen([{ setup: { board: 'T.........\nGGGGGGGGGG' } }]) });
  fill('Komentář', 'První\n<img>');
  click('Přidat stranu');
  fill('Komentář', 'Druhá');
  expect(pages()).toEqual([
    { setup: { board: 'T.........\nGGGGGGGGGG' }, comment: 'První\n<img>' },
    { setup: { board: 'T.........' }, comment: 'Druhá' },
  ]);
  click('Předchozí strana');
  click('Odebrat stranu');
  expect(pages().map(({ comment }) => comment)).toEqual(['Druhá']);
});

it('explains a bad text and keeps its pages, and can take back a good one', () => {
  const { pages, onChange } = open({ fumen: writeFumen([{ comment: 'Moje' }]) });
  const other = writeFumen([{ comment: 'Cizí' }, {}]);
  fill('Fumen', other.slice(0, -1));
  expect(screen.getByRole('alert')).toHaveTextContent('kus chybí');
  expect(onChange).not.toHaveBeenCalled();
  fill('Fumen', `https://example.org/?${other}.`);
  expect([pages().length, screen.queryByRole('alert')]).toEqual([2, null]);
  click('Zpět');
  expect(screen.getByLabelText('Komentář')).toHaveValue('Moje');
});

it('stays on its page when the site passes the fumen back, and loads another', () => {
  let load!: (fumen: string) => void;
  function Site() {
    const [fumen, setFumen] = useState('');
    load = setFumen;
    return <BoardEditor fumen={fumen} onChange={setFumen} />;
  }
  render(<Site />, { wrapper: StrictMode });
  click('Přidat stranu');
  expect(screen.getByText('Strana 2 z 2')).toBeInTheDocument();
  act(() => load(writeFumen([{}, {}, {}])));
  expect(screen.getByText('Strana 1 z 3')).toBeInTheDocument();
});

it('plays from the page without its full rows, and comes back to it', () => {
  let game!: TetrisControls;
  const Probe = () => void (game = useTetrisControls());
  const setup = { board: 'G.........\nGGGGGGGGGG', queue: 'TI', hold: 'O' } as const;
  open({ fumen: writeFumen([{ setup }]), children: <Probe /> });
  click('Hrát odtud');
  const state = game.getState();
  expect([activePiece(state)!.type, heldPiece(state)]).toEqual(['T', 'O']);
  expect(formatBoard(state).slice(-21)).toBe('..........\nG.........');
  expect(screen.getByRole('application', { name: 'Hra Kostky' })).toHaveFocus();
  click('K pozici');
  expect(screen.getByLabelText('Fronta dílků')).toHaveValue('TI');
  expect(screen.getByRole('group', { name: 'Pozice' })).toHaveFocus();
});

it('opens in the game with autoStart, unless the fumen is bad', () => {
  const { unmount } = open({ fumen: writeFumen([{}]), autoStart: true });
  expect(screen.getByRole('application')).toHaveAttribute('data-status', 'playing');
  expect(document.body).toHaveFocus();
  unmount();
  open({ fumen: 'hello', autoStart: true });
  expect(screen.getByRole('alert')).toHaveTextContent('Tohle není fumen');
});

it('exports a long quiz that it has opened, also after an edit', () => {
  const fumen = longGame(220);
  const { pages } = open({ fumen });
  expect(screen.getByRole('button', { name: 'Kopírovat fumen' })).toBeVisible();
  press(' ');
  const [first, ...rest] = valueOf(readFumen(fumen));
  expect(pages()).toEqual([{ setup: { ...first!.setup, board: 'G.........' }, comment: '' }, ...rest]);
});

it('edits a page that is too high, and plays it only once it fits', () => {
  const board = Array(21).fill('G.........').join('\n');
  const { pages } = open({ fumen: writeFumen([{ setup: { board } }]), autoStart: true });
  expect(screen.getByRole('alert')).toHaveTextContent('nad dvacátým řádkem');
  expect(screen.queryByRole('button', { name: 'Hrát odtud' })).toBeNull();
  click('Zrcadlit');
  expect(pages()[0]!.setup.board).toBe(board.replaceAll('G.........', '.........G'));
  for (const key of ['End', ...Array(20).fill('ArrowUp'), 'Delete']) press(key);
  click('Hrát odtud');
  expect(screen.getByRole('application')).toHaveAttribute('data-status');
});

it('renders on a server', () => {
  expect(renderToString(<BoardEditor fumen={writeFumen([{ comment: 'Ahoj' }])} />)).toContain(
    '>Ahoj</textarea>',
  );
});
