import { fireEvent, render, renderHook } from '@testing-library/react';
import { createRef } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import * as kostky from '../../index.ts';
import { fakeClock, mount, playing, tap } from '../../testing/game.tsx';

const { Board, CellGrid, HoldPreview, NextPreview, Overlay, TetrisProvider, TetrisRoot } = kostky;

beforeEach(fakeClock);

describe.each([
  'TetrisRoot',
  'Board',
  'CellGrid',
  'Overlay',
  'NextPreview',
  'HoldPreview',
  'StatsPanel',
  'TouchPad',
  'KeyList',
  'Feats',
])('%s', (name) => {
  const Part = kostky[name];

  it('is one element that takes className, ref and other props', () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const [ref, laterRef, onClick] = [createRef(), createRef(), vi.fn()];
    const page = (partRef) => (
      <TetrisProvider rules="modern">
        <Part
          ref={partRef}
          className="mine"
          id="part"
          style={{ margin: 4 }}
          aria-label="Mine"
          onClick={onClick}
        />
      </TetrisProvider>
    );
    const { container, rerender } = render(page(ref));
    const element = container.firstElementChild as HTMLElement;
    expect([...container.childNodes]).toEqual([ref.current]);
    expect(element.className).toMatch(/^(kostky\S* )+mine$/);
    expect([element.id, element.style.margin, element.getAttribute('aria-label')]).toEqual([
      'part',
      '4px',
      'Mine',
    ]);
    fireEvent.click(element);
    expect(onClick).toHaveBeenCalledOnce();
    rerender(page(laterRef));
    expect([ref.current, laterRef.current]).toEqual([null, element]);
  });

  it('names itself and the fix outside a provider', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Part />)).toThrow(`kostky: <${name}> must be inside <TetrisProvider>.`);
  });
});

it.each(Object.keys(kostky).filter((name) => name.startsWith('use')))(
  '%s names itself and the fix outside a provider',
  (name) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => renderHook(() => kostky[name]())).toThrow(
      `kostky: ${name}() must be inside <TetrisProvider>.`,
    );
  },
);

it("TetrisRoot runs the host's onKeyDown first, which may keep a key from the game", () => {
  const store = kostky.createTetrisStore();
  const heard: string[] = [];
  render(
    <TetrisProvider store={store}>
      <TetrisRoot
        onKeyDown={(event) => {
          heard.push(store.getState().status);
          if (event.key === 'r') event.preventDefault();
        }}
      />
    </TetrisProvider>,
  );
  store.focus();
  ['r', 'Enter', 'p'].forEach((key) => tap(key));
  expect(heard).toEqual(['ready', 'ready', 'playing']);
});

it.each([
  ['Board', Board],
  ['CellGrid', CellGrid],
])('%s holds an overlay, which shows its own children unless the game is playing', (_, Part) => {
  const game = mount({
    children: (
      <Part>
        <Overlay>Rules</Overlay>
      </Part>
    ),
  });
  expect(game.root.querySelector('.kostky-board > .kostky-overlay')).toHaveTextContent(/Start\s*Rules$/);
  game.play('start');
  expect(game.overlay()).toBeNull();
});

it('the previews name their pieces', () => {
  const children = [<HoldPreview key="held" />, <NextPreview key="next" />];
  const game = mount({ rules: 'modern', setup: { queue: 'TIOSZJL' }, children });
  const names = () =>
    [...game.root.querySelectorAll('canvas')].map((canvas) => canvas.getAttribute('aria-label'));
  expect(names()).toEqual(['–', 'T, I, O, S, Z']);
  game.play('start', 'hold');
  expect(names()).toEqual(['T', 'O, S, Z, J, L']);
});

it.each([
  [{}, 'ghost T 174, ghost T 183, ghost T 184, ghost T 185, '],
  [{ ghost: false }, ''],
  [{ rules: 'simple' }, ''],
] as const)('CellGrid gives each of its 200 cells a state and a piece, with %j', (props, ghost) => {
  const setup = { board: 'G...L.....', active: { type: 'T', rotation: 0, x: 3, y: -1 } } as const;
  const { root } = playing({ ...props, setup, children: <CellGrid /> });
  const cells = [...root.querySelectorAll<HTMLElement>('.kostky-cell')];
  const filled = cells.flatMap(({ dataset }, index) =>
    dataset.state === 'empty' ? [] : `${dataset.state} ${dataset.piece} ${index}`,
  );
  expect(cells).toHaveLength(200);
  expect(filled.join(', ')).toBe(`active T 3, active T 4, active T 5, ${ghost}locked G 190, locked L 194`);
  expect(root.querySelector('[data-state="empty"][data-piece]')).toBeNull();
});
