import { act, cleanup, fireEvent } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { Narration, Saves, type NarrationProps, type TetrisProps } from '../../index.ts';
import { openTab, tap, wait } from '../../testing/tab.tsx';

function open(game?: TetrisProps, props: NarrationProps = { defaultOn: true }) {
  const tab = openTab(<Narration {...props} />, { setup: { queue: 'TIO' }, ...game });
  const region = tab.root.querySelector('[aria-live=polite][aria-atomic]')!;
  const changes = new MutationObserver(() => {});
  changes.observe(region, { childList: true });
  /** What a screen reader has been given since the last call. */
  const heard = () =>
    changes
      .takeRecords()
      .flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent))
      .filter(Boolean);
  return { ...tab, heard };
}

beforeEach(() => void vi.useFakeTimers());

it('says nothing and claims no key until its button turns it on', () => {
  const { root, page, play, heard } = open({}, {});
  play('start');
  tap(root, 'v');
  expect(heard()).toEqual([]);
  expect(root).not.toHaveTextContent('Výšky sloupců');

  fireEvent.click(page.getByRole('button', { name: 'Pro čtečku', pressed: false }));
  expect(heard()).toEqual([expect.stringMatching(/zapnutý.*Výšky sloupců: klávesa V\..*Dílek T/)]);
  fireEvent.click(page.getByRole('button', { name: 'Pro čtečku', pressed: true }));
  play('hardDrop');
  expect(heard()).toEqual([]);
});

it('is still on at the next visit, with Saves', () => {
  const visit = () => openTab([<Narration key="n" />, <Saves key="s" storageKey="narrated" />]);
  const first = visit();
  fireEvent.click(first.page.getByRole('button', { name: 'Pro čtečku', pressed: false }));
  cleanup();
  expect(visit().page.getByRole('button', { name: 'Pro čtečku' })).toHaveAttribute('aria-pressed', 'true');
});

it('tells of a piece at once, of a run of moves where it ends, and not of falling', () => {
  const { play, heard } = open();
  play('start');
  wait(3000);
  expect(heard()).toEqual(['Dílek T, hrotem nahoru, sloupce 4 až 6, dopadne na dno.']);
  play('left');
  wait(115);
  play('left');
  wait(500);
  expect(heard()).toEqual(['sloupce 2 až 4, dopadne na dno.']);
  play('rotateCw', 'right');
  wait(500);
  expect(heard()).toEqual(['hrotem doprava, sloupce 4 a 5, dopadne na dno, zakryje 1 volné pole.']);
  play('left', 'hardDrop');
  wait(500);
  expect(heard()).toEqual(['Dílek I, naležato, sloupce 4 až 7, dosedne ve výšce 2, zakryje 6 volných polí.']);
});

it.each([
  ['J', 0, '', 'naležato, háček vlevo nahoře, sloupce 4 až 6, dopadne na dno'],
  ['L', 1, '', 'nastojato, háček vpravo dole, sloupce 5 a 6, dopadne na dno'],
  ['I', 3, 'GGGG.GGGGG\n'.repeat(2), 'nastojato, sloupec 5, dopadne na dno, smaže 2 řádky'],
  // The row that would roof the hole goes with the clear.
  ['I', 0, 'GGG....GGG\nGGGG.GGGGG', 'naležato, sloupce 4 až 7, dosedne ve výšce 1, smaže 1 řádek'],
] as const)('describes %s in rotation %i, also under rules with no ghost', (type, rotation, board, words) => {
  const active = { type, rotation, x: 3, y: 3 };
  const { play, heard } = open({ rules: 'simple', setup: board ? { board, active } : { active } });
  play('start');
  expect(heard()).toEqual([`Dílek ${type}, ${words}.`]);
});

it('reads the heights and the pieces on its keys, as often as asked and also in a pause', () => {
  const { root, play, heard } = open(
    { rules: 'modern', locale: 'en', setup: { board: 'G.........\n.G.......G', queue: 'TOIJLSZ' } },
    { defaultOn: true, pieceKeys: ['n'] },
  );
  play('start', 'hold', 'pause');
  heard();
  tap(root, 'v', 'V', 'b', 'n');
  const heights = 'Heights from the left: 2, 1, 0, 0, 0, 0, 0, 0, 0, 1.';
  expect(heard()).toEqual([
    heights,
    heights,
    'Piece O, columns 5 and 6, lands on the floor. Next: I, J, L, S, Z. Held: T.',
  ]);
});

it('is quiet in a pause and for a bot, and repeats the piece on resuming', () => {
  const { addon, play, heard } = open();
  play('start', 'left', 'pause');
  wait(500);
  expect(heard()).toHaveLength(1);
  play('resume');
  expect(heard()).toEqual(['Dílek T, hrotem nahoru, sloupce 3 až 5, dopadne na dno.']);
  act(() => addon.drive('bot', { type: 'restart' }));
  expect(heard()).toEqual([]);
});

it('names a bad prop', () => {
  expect(() => open({}, { heightsKeys: 'v' as never })).toThrow('<Narration heightsKeys> must be an array');
});

it('tells of incoming rows as they arrive, and of those that rose', () => {
  const { play, controls, heard } = open({ rules: 'modern', versus: true });
  play('start');
  heard();
  act(() => controls.dispatch({ type: 'garbage', rows: 10, hole: 0 }));
  expect(heard()).toEqual(['Hrozí 10 řádků.']);
  wait(500);
  play('hardDrop');
  expect(heard()).toEqual([expect.stringMatching(/^Přibylo 8 řádků\. Dílek I.* Hrozí 2 řádky\.$/)]);
});
