import { fireEvent, render, screen } from '@testing-library/react';
import { writeFumen } from 'kostky/fumen';
import { Fumen } from 'kostky/training';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { tap } from '../../../testing/tab.tsx';

const PAGES = writeFumen([
  {
    setup: { board: 'GG...GGGGG', queue: 'TO' },
    piece: { type: 'T', rotation: 0, x: 2, y: 18 },
    comment: '<b>Sem</b>',
  },
  { comment: 'Hotovo' },
]);
const click = (name: string) => fireEvent.click(screen.getByRole('button', { name }));

it('shows each page with its piece, and its comment as text', () => {
  const { rerender } = render(<Fumen fumen={PAGES} />, { wrapper: StrictMode });
  expect(screen.getAllByRole('img').map((image) => image.getAttribute('aria-label'))).toEqual([
    'Řádky shora: ...T...... / GGTTTGGGGG',
    'T',
    'O',
  ]);
  expect(screen.getByText('<b>Sem</b>')).toBeVisible();
  click('Další strana');
  click('Další strana');
  expect(screen.getByRole('img', { name: 'Prázdná plocha' })).toBeVisible();
  rerender(<Fumen fumen={writeFumen([{ comment: 'Jiný' }])} />);
  expect([screen.getByText('Jiný').tagName, screen.queryByRole('button')]).toEqual(['DIV', null]);
});

it('explains a bad fumen in place of the diagram', () => {
  render(<Fumen fumen={PAGES.slice(0, -1)} locale="en" playable />);
  expect(screen.getByRole('alert')).toHaveTextContent('cut off');
});

it('shows a page that has topped out, and refuses only to play it', () => {
  const board = Array(22).fill('G.........').join('\n');
  render(<Fumen fumen={writeFumen([{ setup: { board } }, {}])} playable />);
  expect(screen.getByRole('img')).toHaveAttribute('viewBox', '0 0 10 22');
  expect(screen.getByRole('alert')).toHaveTextContent('nad dvacátým řádkem');
  expect(screen.queryByRole('button', { name: 'Hrát odtud' })).toBeNull();
  click('Další strana');
  expect(screen.getByRole('button', { name: 'Hrát odtud' })).toBeVisible();
});

it('comes back from the game to the same page', () => {
  render(<Fumen fumen={PAGES} playable />, { wrapper: StrictMode });
  click('Další strana');
  click('Hrát odtud');
  expect(screen.getByRole('application')).toHaveAttribute('data-status', 'playing');
  click('K pozici');
  expect(screen.getByText('Hotovo')).toBeVisible();
});

it('makes a puzzle of the coloured cells of a finished shape', () => {
  const fumen = writeFumen([{ setup: { board: 'GGGIIIIGGG\nGGGGGGGGGG' } }]);
  render(<Fumen fumen={fumen} playable locale="en" />, { wrapper: StrictMode });
  click('Build it');
  const game = screen.getByRole('application');
  expect(game).toHaveFocus();
  tap(game, 'Enter');
  tap(game, ' ');
  expect(game).toHaveTextContent('Solved');
});

it('is whole in the markup of a server', () => {
  expect(renderToString(<Fumen fumen={PAGES} />)).toMatch(/kostky-is-t"><path d="M3.18 2.18.*&lt;b&gt;Sem/);
});
