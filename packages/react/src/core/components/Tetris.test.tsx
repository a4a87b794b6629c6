import { act, render, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Tetris } from '../../index.ts';
import {
  click,
  fakeClock,
  keyDown,
  LAST_PIECE,
  LAYOUTS,
  mount,
  playing,
  rowsReady,
  tap,
  textsOf,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

const figuresOf = (game) =>
  [...game.root.querySelectorAll('[data-stat]')].map((figure) => textsOf(figure.parentElement).join(' '));

describe('with no props', () => {
  it('is the idle Czech two-column game, with no name that is not ours', () => {
    const root = render(<Tetris />).container.firstElementChild as HTMLElement;
    wait(5000);
    expect({ ...root.dataset }).toEqual({ status: 'ready', driver: 'player', theme: 'dark', layout: 'full' });
    expect([root.lang, root.tabIndex, root.getAttribute('aria-label')]).toEqual(['cs', 0, 'Hra Kostky']);
    expect(textsOf(root).join('|')).toContain('Skóre|0|Level|1|Řádky|0|Stav|Stop|Další dílek');
    expect(root.outerHTML).not.toMatch(/tetris/i);
    expect([...root.querySelectorAll('button')].filter((button) => button.type !== 'button')).toEqual([]);
  });
});

describe('each status', () => {
  it.each([
    ['cs', 'full', 'Stop Hra Pauza Konec', 'Konec'],
    ['cs', 'compact', '', 'KONEC HRY!'],
    ['en', 'full', 'Ready Playing Paused Over', 'Game over'],
    ['en', 'compact', '', 'GAME OVER!'],
  ] as const)('has its words in %s, in the %s layout', (locale, layout, statuses, endTitle) => {
    const game = mount({ locale, layout, setup: LAST_PIECE });
    const seen = [[], ['start'], ['pause'], ['resume', 'hardDrop']].map((steps) => {
      game.play(...steps);
      const overlay = textsOf(game.overlay());
      // The summary between the result and the button has its own test.
      return {
        status: game.status(),
        word: game.stat('status'),
        overlay: overlay.filter((_, at) => overlay.length < 4 || at !== 2),
      };
    });
    expect(game.root.lang).toBe(locale);
    expect(seen.map(({ status }) => status)).toEqual(['ready', 'playing', 'paused', 'over']);
    expect(seen.flatMap(({ word }) => word ?? []).join(' ')).toBe(statuses);
    expect(seen.map(({ overlay }) => overlay)).toEqual(
      {
        cs: [
          ['Připraveno', 'Stiskněte Start nebo Enter.', 'Start'],
          [],
          ['Pauza', 'Pokračujte tlačítkem nebo klávesou P.', 'Pokračovat'],
          [endTitle, 'Vaše skóre: 0', 'Hrát znovu'],
        ],
        en: [
          ['Ready', 'Press Start or Enter.', 'Start'],
          [],
          ['Paused', 'Press Resume or P.', 'Resume'],
          [endTitle, 'Your score: 0', 'Play again'],
        ],
      }[locale],
    );
  });

  it.each([
    [
      { keys: { start: ['s'], pause: ['Escape', 'Space'] } },
      'Stiskněte Start nebo S.',
      'Pokračujte tlačítkem nebo klávesou Mezerník.',
    ],
    [{ keys: { start: [], pause: ['Escape'] } }, 'Start', 'Pokračovat'],
    [{ keyScope: 'none' }, 'Start', 'Pokračovat'],
  ] as const)('names only a key that works, with %j', (props, ready, paused) => {
    const game = mount({ layout: 'compact', ...props });
    expect(textsOf(game.overlay())[1]).toBe(ready);
    game.play('start', 'pause');
    expect(textsOf(game.overlay())[1]).toBe(paused);
  });
});

describe('each mode', () => {
  it.each([
    ['endless', 'full', ['Skóre 300', 'Level 1', 'Řádky 2', 'Stav Pauza']],
    ['marathon', 'full', ['Skóre 300', 'Level 1', 'Zbývá 148', 'Stav Pauza']],
    ['sprint', 'full', ['Čas 0:00,62', 'Dílky/s 1,60', 'Zbývá 38', 'Stav Pauza']],
    ['ultra', 'full', ['Skóre 300', 'Čas 1:59,37', 'Řádky 2', 'Stav Pauza']],
    ['dig', 'full', ['Čas 0:00,62', 'Dílky/s 1,60', 'Zbývá 1', 'Stav Pauza']],
    ['endless', 'compact', ['Skóre: 300', 'Úroveň: 1']],
    ['marathon', 'compact', ['Skóre: 300', 'Zbývá: 148']],
    ['sprint', 'compact', ['Čas: 0:00,62', 'Zbývá: 38']],
    ['ultra', 'compact', ['Skóre: 300', 'Čas: 1:59,37']],
    ['dig', 'compact', ['Čas: 0:00,62', 'Zbývá: 1']],
  ] as const)('%s shows what matters in the %s layout', (mode, layout, figures) => {
    const game = playing({ mode, layout, setup: rowsReady(2) });
    wait(625);
    game.play('hardDrop', 'pause');
    wait(3000);
    expect(figuresOf(game)).toEqual(figures);
  });

  it.each([
    [
      'marathon',
      { ...rowsReady(1), lines: 149 },
      ['Hotovo!', 'Vaše skóre: 1 500', '150 řádků · 0:00,08 12,50 dílku/s'],
    ],
    [
      'sprint',
      { ...rowsReady(1), lines: 39 },
      ['Hotovo!', 'Váš čas: 0:00,08', '40 řádků · 0:00,08 12,50 dílku/s'],
    ],
    [
      'dig',
      { ...rowsReady(1), board: 'GGGGGGGGG.' },
      ['Hotovo!', 'Váš čas: 0:00,08', '1 řádek · 0:00,08 12,50 dílku/s'],
    ],
    ['sprint', { ...LAST_PIECE, lines: 2 }, ['Konec', 'Vaše skóre: 0', '2 řádky · 0:00,08 12,50 dílku/s']],
  ] as const)('%s tells a goal from a top-out, and sums the game up', (mode, setup, texts) => {
    const game = playing({ mode, layout: 'full', setup });
    wait(80);
    game.play('hardDrop');
    expect(textsOf(game.overlay())).toEqual([...texts, 'Hrát znovu']);
  });

  it('ultra ends on a time of zero, with the score', () => {
    const game = playing({ mode: 'ultra', layout: 'compact', gravity: false });
    act(() => game.controls.dispatch({ type: 'tick', ms: 119_900 }));
    wait(100);
    expect(game.stat('time')).toBe('0:00,00');
    expect(textsOf(game.overlay()).slice(0, 2)).toEqual(['Hotovo!', 'Vaše skóre: 0']);
  });
});

describe('a goal', () => {
  it.each([
    [
      { score: 5000 },
      'full',
      'Cíl: 5 000 bodů',
      ['Čas 0:00,62', 'Level 1', 'Zbývá bodů 4 700', 'Stav Pauza'],
    ],
    [{ pieces: 3 }, 'full', 'Cíl: 3 dílky', ['Skóre 300', 'Level 1', 'Zbývá dílků 2', 'Stav Pauza']],
    [
      { lines: 10, ms: 60_000 },
      'compact',
      'Cíl: 10 řádků nebo 1:00,00',
      ['Skóre: 300', 'Čas: 0:59,37', 'Zbývá: 8'],
    ],
    [{ lines: 20 }, 'arena', 'Cíl: 20 řádků', ['Dílky/s 1,60', 'Čas 0:00,62', 'Level 1', 'Zbývá řádků 18']],
  ] as const)(
    '%j is named before the start, and counted down in the %s layout',
    (goal, layout, named, figures) => {
      const game = mount({ goal, layout, setup: rowsReady(2) });
      expect(textsOf(game.overlay())[1]).toBe(named);
      game.play('start');
      wait(625);
      game.play('hardDrop', 'pause');
      expect(figuresOf(game)).toEqual(figures);
    },
  );

  it.each([
    [{ score: 300 }, 'Váš čas: 0:00,08'],
    [{ pieces: 1 }, 'Vaše skóre: 300'],
  ])('%j ends the game with the figure that ranks it', (goal, result) => {
    const game = playing({ goal, layout: 'full', setup: rowsReady(2) });
    wait(80);
    game.play('hardDrop');
    expect(textsOf(game.overlay()).slice(0, 2)).toEqual(['Hotovo!', result]);
  });
});

it('the overlay speaks of gestures and of no key on a touch screen', () => {
  vi.stubGlobal('matchMedia', (query) =>
    Object.assign(new EventTarget(), { matches: query.includes('coarse') }),
  );
  const game = mount({ layout: 'compact' });
  expect(textsOf(game.overlay())[1]).toMatch(/^Tažením/);
  game.play('start', 'pause');
  expect(textsOf(game.overlay())).toEqual(['Pauza', 'Pokračovat']);
});

describe('feats', () => {
  const featsOf = (game) => textsOf(game.root.querySelector('.kostky-feats'));
  const setup = { ...rowsReady(4), board: 'GGGGGGGGG.\n'.repeat(4) };

  it.each([
    ['full', ['Čistý stůl!']],
    ['arena', ['4 řádky', 'Čistý stůl!']],
  ] as const)(
    'show in the %s layout although an instant repeat follows the lock at once',
    (layout, feats) => {
      const game = playing({
        layout,
        rules: 'modern',
        handling: { repeatDelayMs: 0, repeatRateMs: 0 },
        setup,
      });
      keyDown('ArrowRight');
      tap('Space');
      expect([game.state().events, featsOf(game)]).toEqual([[{ type: 'shift' }], feats]);
      game.play('pause');
      expect(featsOf(game)).toEqual([]);
    },
  );
});

describe('each rule set', () => {
  it.each([
    [{ rules: 'classic' }, ['Další dílek'], ' Hra zrychlí po každých 10 řádcích.'],
    [{ rules: 'simple' }, [], ' Hra zrychlí po každých 500 bodech.'],
    [{ rules: 'modern', mode: 'sprint' }, ['Odložený dílek', 'Další dílky'], ''],
    [{ rules: 'classic', gravity: false }, ['Další dílek'], ''],
  ] as const)('has its previews and its hint: %j', (props, previews, pace) => {
    const game = mount({ layout: 'full', ...props });
    expect(textsOf(screen.getByText(/^Zaplněný/)).join(' ')).toBe(`Zaplněný řádek zmizí.${pace}`);
    for (const layout of LAYOUTS) {
      game.update({ layout });
      expect(textsOf(game.root).filter((text) => /díl/.test(text))).toEqual(previews);
    }
  });
});

describe.each(LAYOUTS)('the buttons of the %s layout', (layout) => {
  const reach = {
    ready: [],
    playing: ['hardDrop'],
    paused: ['hardDrop', 'pause'],
    over: Array(30).fill('hardDrop'),
  };
  const cases = [
    ['Start', 'ready', 0],
    ['Start/Pauza', 'ready', 0],
    ['Pokračovat', 'paused', 1],
    ['Start/Pauza', 'paused', 1],
    ['Hrát znovu', 'over', 0],
    ['Start/Pauza', 'over', 0],
    ...(layout === 'full' ? Object.keys(reach).map((status) => ['Restart', status, 0] as const) : []),
  ] as const;

  it.each(cases)('%s while %s leads into play, where Space then drops once', (name, status, kept) => {
    const game = mount({ layout, seed: 1 });
    const prepare = () => {
      if (status === 'ready') act(game.addon.reset);
      else game.play('restart', ...reach[status]);
      wait(500);
      return game.buttons(name);
    };
    const { length } = prepare();
    expect(length).toBeGreaterThan(0);
    for (let index = 0; index < length; index++) {
      click(prepare()[index]!);
      expect(game.root).toHaveFocus();
      tap('Space');
      expect(game.state()).toMatchObject({ status: 'playing', pieces: kept + 1 });
    }
  });

  it.each(layout === 'full' ? ['Pauza', 'Start/Pauza'] : ['Pauza'])(
    '%s pauses, and P then resumes',
    (name) => {
      const game = playing({ layout });
      click(game.button(name));
      expect(game.status()).toBe('paused');
      tap('p');
      expect(game.status()).toBe('playing');
      expect(game.root).toHaveFocus();
    },
  );
});

describe('the slots and the root', () => {
  it.each(LAYOUTS)('take the header, children, className, style and theme in the %s layout', (layout) => {
    const slots = { header: <h1>Arcade</h1>, children: <p>Extra</p> };
    const { root } = mount({ layout, ...slots, className: 'mine', style: { maxWidth: 600 }, theme: 'auto' });
    expect(root).toContainElement(screen.getByText('Arcade'));
    expect(root).toContainElement(screen.getByText('Extra'));
    expect(root).toHaveClass('kostky', 'mine');
    expect([root.style.maxWidth, root.dataset.theme, root.dataset.layout]).toEqual(['600px', 'auto', layout]);
  });

  it('keep the game and the focus through a change of layout and locale', () => {
    const game = playing({ layout: 'full' });
    tap('Space');
    game.update({ layout: 'compact', locale: 'en' });
    tap('ArrowDown');
    expect(figuresOf(game)).toEqual(['Score: 39', 'Level: 1']);
  });
});
