import 'fake-indexeddb/auto';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { useState } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createGame, createReplay, reduce, suggestMoves } from '../../engine.ts';
import { Records, ReplayViewer, Results, Saves, useTetrisBests } from '../../index.ts';
import { click, fakeClock, keyDown, keyUp, mount, tap, textsOf, wait } from '../../testing/game.tsx';

const RACE = { rules: 'modern', goal: { lines: 2 }, seed: 1 } as const;
/** Each flat I clears one row. */
const ROWS = { board: 'GGG....GGG\n'.repeat(4), queue: 'IIII' };

/** The bot's moves for each piece of that race. */
const WINNING = [];
for (let state = reduce(createGame(RACE), { type: 'start' }); !state.outcome;) {
  WINNING.push(suggestMoves(state));
  state = WINNING.at(-1).reduce((game, type) => reduce(game, { type }), state);
}

const card = (game) => textsOf(game.root.querySelector('.kostky-results'));
const figure = (game, label) => card(game)[card(game).indexOf(label) + 1];

function race(game, msAPiece: number, pieces = WINNING.length) {
  game.play('restart');
  for (const moves of WINNING.slice(0, pieces)) {
    wait(msAPiece);
    game.play(...moves);
  }
}

describe('on a fake clock', () => {
  beforeEach(fakeClock);

  it('shows the deciding figure, the speed, the clears and the splits', () => {
    const game = mount({
      layout: 'arena',
      rules: 'modern',
      goal: { lines: 4 },
      setup: ROWS,
      children: <Results />,
    });
    act(game.controls.start);
    for (const ms of [500, 1000, 200, 300]) {
      wait(ms);
      tap('Space');
    }
    expect(card(game).slice(0, 2)).toEqual(['Hotovo! · Cíl 4 řádky', '0:02,00']);
    expect(
      ['Dílků', 'Dílků za s', 'Stisků na dílek', 'Po jednom', 'Čistý stůl'].map((it) => figure(game, it)),
    ).toEqual(['4', '2,00', '1,0', '4×', '1×']);
    expect(card(game).slice(-8)).toEqual(['1', '0,5 s', '2', '1,0 s', '3', '0,2 s', '4', '0,3 s']);
  });

  it.each(['classic', 'modern'] as const)('counts a key that stays down as one press, under %s', (rules) => {
    const game = mount({
      layout: 'full',
      rules,
      goal: { pieces: 1 },
      setup: { queue: 'O' },
      children: <Results />,
    });
    act(game.controls.start);
    keyDown('ArrowLeft');
    wait(600);
    keyUp('ArrowLeft');
    for (const key of ['ArrowRight', 'ArrowRight', 'Space']) {
      wait(150);
      tap(key);
    }
    expect(figure(game, 'Stisků na dílek')).toBe('4,0');
  });

  it('compares with the best of the visit, at the end and on the way', () => {
    const game = mount({ ...RACE, layout: 'arena', children: <Results /> });
    const seconds = (ms: number) => ((ms * WINNING.length) / 1000).toFixed(2).replace('.', ',');
    race(game, 300);
    expect(card(game).join()).not.toContain('proti');

    race(game, 400);
    expect(card(game)).toContain(`+${seconds(100)} s proti nejlepší v této návštěvě`);
    expect(card(game)[0]).toMatch(/^Hotovo/);

    race(game, 100);
    expect(card(game)).toContain(`−${seconds(200)} s proti nejlepší v této návštěvě`);
    expect(card(game)[0]).toMatch(/^Nejlepší v této návštěvě/);

    race(game, 200, 0);
    expect(textsOf(game.root.querySelector('.kostky-pace'))).toEqual([]);
    let pieces = 0;
    while (!game.state().lines) {
      wait(200);
      game.play(...WINNING[pieces++]);
    }
    const late = (pieces / 10).toFixed(1).replace('.', ',');
    expect(textsOf(game.root.querySelector('.kostky-pace'))).toEqual([`+${late} s`]);
  });

  it('says that a game was assisted, and calls it no record', () => {
    const game = mount({ ...RACE, layout: 'full', children: <Results /> });
    race(game, 300);
    race(game, 100, 0);
    act(game.addon.markAssisted);
    game.play(...WINNING.flat());
    expect(card(game).join()).toMatch(/^Hotovo.*S nápovědou, mimo pořadí/);
  });

  it("shows a site's content with the result only, and keeps its state when the site renders", () => {
    function Share({ lines }) {
      const [clicks, setClicks] = useState(0);
      return <button onClick={() => setClicks(clicks + 1)}>{`${lines} rows, ${clicks} clicks`}</button>;
    }
    const children = () => <Results>{({ lines }) => <Share lines={lines} />}</Results>;
    const game = mount({ ...RACE, layout: 'full', children: children() });
    expect(game.root).not.toHaveTextContent('rows');
    race(game, 300);
    wait(1000);
    click(game.button('2 rows, 0 clicks'));
    game.update({ children: children() });
    expect(game.buttons('2 rows, 1 clicks')).toHaveLength(1);
  });

  it('gives the viewer the same figures', () => {
    const actions = [{ type: 'start' }, { type: 'tick', ms: 500 }, { type: 'hardDrop' }] as const;
    render(<ReplayViewer replay={createReplay({ rules: 'modern', setup: ROWS }, actions)} />);
    fireEvent.click(screen.getByLabelText('Rozbor hry'));
    expect(screen.getByRole('dialog')).toHaveTextContent(/Dílků za s2,00.*Po jednom1×/);
  });
});

it('compares with a record from an earlier visit, which a site can read too', async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  function Bests() {
    return <p>{useTetrisBests()?.map(({ mode, score }) => `best in ${mode}: ${score}`)}</p>;
  }
  const visit = (drops: string[]) => {
    const children = [
      <Saves key="s" storageKey="results" />,
      <Records key="r" />,
      <Results key="x" />,
      <Bests key="b" />,
    ];
    const game = mount({ layout: 'full', seed: 1, goal: { pieces: 1 }, children });
    game.play('start', ...drops, 'hardDrop');
    return game;
  };

  const first = visit([]);
  const { score } = first.state();
  await waitFor(() => expect(first.root).toHaveTextContent(`best in endless: ${score}`), { timeout: 20_000 });
  first.unmount();

  const second = visit(['softDrop', 'softDrop']);
  const distance = `−${score - second.state().score} proti rekordu`;
  await waitFor(() => expect(card(second)).toContain(distance), { timeout: 20_000 });
});
