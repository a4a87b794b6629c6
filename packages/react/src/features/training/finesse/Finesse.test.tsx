import { act } from '@testing-library/react';
import { activePiece, formatBoard } from 'kostky/engine';
import { Finesse, Undo, type FinesseProps } from 'kostky/training';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Results, Saves, Tetris, type TetrisProps } from '../../../index.ts';
import { fakeClock, keyDown, keyUp, textsOf, wait } from '../../../testing/game.tsx';
import { openTab, tap } from '../../../testing/tab.tsx';
import storedV1 from './testing/finesse-v1.json';

const [LEFT, RIGHT, DOWN, DROP] = ['ArrowLeft', 'ArrowRight', 'ArrowDown', ' '];

function open(props: FinesseProps, game?: TetrisProps) {
  const addons = [
    <Saves key={0} storageKey="site" />,
    <Finesse key={1} {...props} />,
    <Undo key={2} />,
    <Results key={3} />,
  ];
  const tab = openTab(addons, { rules: 'modern', gravity: false, ...game });
  act(tab.controls.start);
  return {
    ...tab,
    press: (...keys: string[]) => tap(tab.root, ...keys),
    stat: (name: string) => tab.root.querySelector(`[data-stat="${name}"]`)!.textContent,
    shownKeys: () => textsOf(tab.root.querySelector('.kostky-presses')),
  };
}

function hold(key: string) {
  keyDown(key);
  wait(900);
  keyUp(key);
}

beforeEach(() => {
  fakeClock();
  localStorage.clear();
});

describe('in a game', () => {
  const setup = { queue: 'TTTT' };

  it.each<[string, string[], number, FinesseProps?, TetrisProps?]>([
    ['three taps to the wall', [LEFT, LEFT, LEFT], 2],
    ['two taps', [LEFT, LEFT], 0],
    ['a press into the wall, which moves nothing', [LEFT, LEFT, LEFT, LEFT], 3],
    ['soft drops', [DOWN, DOWN, RIGHT], 0],
    ['presses before a hold', [LEFT, RIGHT, 'c', LEFT], 0],
    ['two turns', ['x', 'x'], 1],
    ['two turns with halfTurn off', ['x', 'x'], 0, { halfTurn: false }],
    ['two turns with no key for the half turn', ['x', 'x'], 0, {}, { keys: { rotate180: [] } }],
    ['three turns', ['x', 'x', 'x'], 2],
    ['three turns under rules with one direction', ['x', 'x', 'x'], 0, {}, { rules: 'classic' }],
  ])('counts %s', (_, keys, faults, props = {}, options = {}) => {
    const game = open(props, { setup, ...options });
    game.press(...keys, DROP);
    expect([game.state().pieces, game.stat('faults')]).toEqual([1, `${faults}`]);
  });

  it('counts a held shift once, and nothing for one that is held on into the next piece', () => {
    const game = open({}, { setup });
    keyDown(LEFT);
    wait(900);
    game.press(DROP);
    wait(900);
    game.press(DROP);
    expect(formatBoard(game.state()).endsWith('TTT.......\n.T........\nTTT.......')).toBe(true);
    expect(game.stat('faults')).toBe('0');
  });

  it('does not judge a tuck', () => {
    const game = open({}, { setup: { queue: 'I', board: 'GGG.......\n..........' } });
    hold(DOWN);
    game.press(LEFT, LEFT, LEFT, DROP);
    expect([formatBoard(game.state()).slice(-10), game.stat('faults')]).toEqual(['IIII......', '0']);
  });

  it('forgets the faults of a piece that is taken back, and of the last game', () => {
    const game = open({}, { setup });
    game.press(LEFT, RIGHT, DROP, LEFT, RIGHT, DROP);
    const counts = [['u'], ['i'], [LEFT, 'u', DROP], ['r']].map(
      (keys) => (game.press(...keys), game.stat('faults')),
    );
    expect(counts).toEqual(['2', '4', '2', '0']);
  });

  it('shows the better way, and the sum in Results', () => {
    const game = open({}, { setup, keys: { left: ['j'] } });
    game.press('j', 'j', 'j', DROP);
    expect(game.shownKeys()).toEqual(['J', 'Vlevo, držet']);
    game.finish();
    expect(game.root.querySelector('.kostky-results')).toHaveTextContent('Chyby finesy2');
  });
});

describe('as a drill', () => {
  const target = (game: ReturnType<typeof open>) => game.page.getByText(/^Dílek ., sloupce/).textContent;

  it('neither praises nor blames a placement that was made without presses, as by gestures', () => {
    vi.spyOn(Math, 'random').mockReturnValue(0);
    const game = open({ drill: true });
    const first = target(game);
    game.play('left', 'left', 'left', 'hardDrop');
    expect(game.page.getByText(/^Gesta se tu nepočítají/)).toBeVisible();
    expect([target(game), game.stat('clean')]).toEqual([first, '0/0']);
    hold(LEFT);
    game.press(DROP);
    expect(game.stat('clean')).toBe('1/1');
  });

  it('takes the piece back after a fault or a wrong place, and goes on after the fewest presses', () => {
    vi.spyOn(Math, 'random').mockReturnValue(0);
    const onGameOver = vi.fn();
    const game = open({ drill: true }, { onGameOver });
    expect(target(game)).toBe('Dílek I, sloupce 1 až 4, otočení 0°');

    game.press(DROP);
    expect(game.page.getByText(/^Vedle/)).toBeVisible();
    game.press(LEFT, LEFT, LEFT, DROP);
    expect(game.page.getByText('2 stisky navíc. Stačí:')).toBeVisible();
    expect(game.shownKeys()).toEqual(['←', 'Vlevo, držet', 'Mezerník', 'Okamžitý pád']);
    expect(formatBoard(game.state())).not.toMatch(/\w/);
    expect(activePiece(game.state())).toMatchObject({ type: 'I', x: 3 });

    hold(LEFT);
    game.press(DROP);
    expect([target(game), game.shownKeys()]).toEqual(['Dílek I, sloupce 2 až 5, otočení 0°', []]);
    game.press(LEFT, LEFT, DROP);
    expect(['streak', 'clean', 'weak'].map(game.stat)).toEqual(['1', '1/2', '1']);

    game.close();
    expect(onGameOver).not.toHaveBeenCalled();
    expect(Object.keys(localStorage)).toEqual(['kostky:site:finesse']);
  });

  it('returns most often to what was missed most, also on an earlier visit', () => {
    Object.assign(localStorage, storedV1);
    const game = open({ drill: true });
    const random = vi.spyOn(Math, 'random');
    const counts: Record<string, number> = {};
    for (let draw = 0; draw < 60; draw++) {
      random.mockReturnValue((draw * 0.618) % 1);
      game.press('r');
      counts[target(game)] = (counts[target(game)] ?? 0) + 1;
    }
    const [first, second, third] = Object.entries(counts).sort(([, a], [, b]) => b - a);
    expect([first![0], second![0]]).toEqual([
      'Dílek O, sloupce 1 až 2, otočení 0°',
      'Dílek I, sloupce 10 až 10, otočení 90°',
    ]);
    expect(first![1]).toBeGreaterThan(6 * third![1]);
  });

  it('keeps aside what a newer release has stored', () => {
    localStorage.setItem('kostky:site:finesse', '{"version":2}');
    open({ drill: true }).press(DROP);
    expect(Object.values(localStorage).sort()).toEqual([
      expect.stringContaining('"version":1'),
      '{"version":2}',
    ]);
  });

  it('saves none of its tries when it is turned on in a mounted game', () => {
    const game = open({});
    game.update([<Saves key={0} storageKey="site" />, <Finesse key={1} drill />]);
    game.press('Enter', 'p');
    expect([game.state().status, localStorage.length]).toEqual(['paused', 0]);
  });

  it('leaves a saved game alone, and gives the game back when it goes', () => {
    const earlier = open({});
    earlier.press(DROP);
    earlier.close();
    const saved = { ...localStorage };

    const game = open({ drill: true });
    game.press(DROP, 'p');
    expect({ ...localStorage }).toMatchObject(saved);
    game.update(null);
    game.play('start', 'hardDrop', 'hold');
    expect([game.state().pieces, game.state().events[0]!.type]).toEqual([1, 'hold']);
  });
});

it.each([false, true])('renders on a server, with drill %s', (drill) => {
  expect(
    renderToString(
      <Tetris>
        <Finesse drill={drill} />
      </Tetris>,
    ),
  ).toContain('data-status="ready"');
});
