import 'fake-indexeddb/auto';
import { act, render, screen } from '@testing-library/react';
import { Autoplay, Records, Saves, useTetrisControls, type TetrisControls } from 'kostky';
import { activePiece, incomingRows, verifyMatch, verifyReplay } from 'kostky/engine';
import { Versus, type MatchResult, type VersusProps } from 'kostky/versus';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import {
  click,
  fakeClock,
  keyDown,
  keyUp,
  rowsReady,
  setHidden,
  stall,
  tap,
  wait,
} from '../../../testing/game.tsx';

beforeEach(fakeClock);

/** Three hard drops in the middle top a player out. */
const HIGH = { board: 'GGGGGGGGG.\n'.repeat(17) };

function mountVersus({ children, ...props }: VersusProps = {}) {
  let controls!: TetrisControls;
  const results: MatchResult[] = [];
  function Probe() {
    controls = useTetrisControls();
    return null;
  }
  const tree = (changes: VersusProps) => (
    <Versus
      seed={1}
      countdownMs={0}
      locale="en"
      onMatchOver={(it) => results.push(it)}
      {...props}
      {...changes}
    >
      <Probe />
      {children}
    </Versus>
  );
  const view = render(tree({}), { wrapper: StrictMode });
  const root = view.container.querySelector<HTMLElement>('.kostky')!;
  const side = (player: number) => root.querySelector<HTMLElement>(`[data-player="${player}"]`)!;
  const rowsOn = (player: number, kind: string) =>
    Number(
      side(player)
        .querySelector<HTMLElement>(`.kostky-meter-${kind}`)
        ?.style.getPropertyValue('--_k-share') ?? 0,
    ) * 20;

  return {
    root,
    results,
    controls,
    unmount: view.unmount,
    update: (changes: VersusProps) => view.rerender(tree(changes)),
    phase: () => root.dataset.phase,
    statuses: () => [root, root.querySelector<HTMLElement>('.kostky')!].map((it) => it.dataset.status),
    meter: (player: number) => [rowsOn(player, 'waiting'), rowsOn(player, 'ripe')],
    stat: (player: number, name: string) => side(player).querySelector(`[data-stat="${name}"]`)!.textContent,
    /** The second game's live region comes first. */
    said: () => [...root.querySelectorAll('.kostky > [aria-live]')].map((it) => it.textContent).reverse(),
    card: () => root.querySelector('.kostky-match-card')?.textContent,
    press: (name: string) => click(screen.getByText(name).closest('button')!),
    /** Drops pieces with a key until the round is over. */
    topOut(key = 'Space') {
      for (let drops = 0; drops < 40 && root.dataset.phase === 'playing'; drops++) {
        wait(20);
        tap(key);
      }
    },
  };
}

function begin(props: VersusProps = {}) {
  const match = mountVersus(props);
  match.press('Start');
  return match;
}

function expectVerified({ record, winner, wins, rounds }: MatchResult) {
  const verified = verifyMatch(record!);
  expect(verified).toMatchObject({ ok: true, value: { status: 'over', winner, wins, rounds } });
  for (const { replays, figures } of verified.ok ? verified.value.rounds : []) {
    replays.forEach((replay, player) => {
      const { attack, ...game } = figures[player]!;
      expect(verifyReplay(replay)).toMatchObject({ ok: true, value: game });
    });
  }
}

describe('against the bot', () => {
  it('shows the keys in the lobby, and in a round a clock and a speed that falls while no piece locks', () => {
    const match = mountVersus({ keys: { hold: ['v'] } });
    expect(match.card()).toContain('Hard dropSpaceHoldV');
    match.press('Start');
    wait(1000);
    tap('Space');
    expect([match.stat(0, 'time'), match.stat(0, 'speed')]).toEqual(['0:01', '1.00']);
    wait(3000);
    expect([match.stat(0, 'time'), match.stat(0, 'speed')]).toEqual(['0:04', '0.25']);
  });

  it('plays rounds with a countdown, to a result whose record verifies', () => {
    const match = begin({ strength: 5, countdownMs: 1500 });
    expect([match.root.dataset.countdown, ...match.statuses()]).toEqual(['3', 'ready', 'ready']);
    wait(1500);
    expect(match.statuses()).toEqual(['playing', 'playing']);

    // The bot buries a player who does nothing.
    let mostIncoming = 0;
    while (match.phase() === 'playing') {
      wait(500);
      mostIncoming = Math.max(mostIncoming, incomingRows(match.controls.getState()));
    }
    expect(mostIncoming).toBeGreaterThan(0);
    expect(match.card()).toBe('You lost the round0 : 1');
    wait(2200 + 1500);
    match.topOut();
    wait(2200);

    expect(match.card()).toContain('You lose0 : 2');
    expect(match.results).toMatchObject([{ winner: 1, wins: [0, 2], strength: 5, assisted: false }]);
    const [, bot] = match.results[0]!.rounds[0]!.figures;
    expect((bot.pieces * 1000) / bot.elapsedMs).toBeCloseTo(1.2, 1);
    expectVerified(match.results[0]!);

    match.press('Rematch');
    expect([match.phase(), match.root.dataset.countdown]).toEqual(['playing', '3']);
  });

  it('gives the figures that players know', () => {
    const board = 'GGGGG.GGGG\n'.repeat(5);
    const match = begin({ strength: 1, firstTo: 1, setup: { board, queue: 'I' } });
    wait(1000);
    // Two presses too many, and four rows of garbage.
    for (const key of ['ArrowLeft', 'ArrowRight', 'x', ' ']) tap(key);
    match.topOut();
    wait(5000);

    const [{ elapsedMs, pieces }] = match.results[0]!.rounds[0]!.figures;
    const own = (name: string) => screen.getByRole('rowheader', { name }).nextSibling!.textContent;
    expect(own('VS score')).toBe(((100 * (4 + 4) * 1000) / elapsedMs).toFixed(1));
    expect(own('Garbage cleared a second')).toBe((4000 / elapsedMs).toFixed(2));
    expect(own('Attack a piece')).toBe((4 / pieces).toFixed(2));
    expect(own('Lines cleared by four, %')).toBe('100');
    expect(own('Finesse faults')).toBe('2');
  });

  it('stops both games and the bot in a pause, whatever caused it, and leaves no timer', () => {
    const match = begin({ strength: 3 });
    const pauses = [() => tap('p'), () => click(screen.getByLabelText('Pause')), () => setHidden(true)];
    for (const pause of pauses) {
      wait(300);
      pause();
      wait(10);
      expect([match.phase(), ...match.statuses(), vi.getTimerCount()]).toEqual([
        'paused',
        'paused',
        'paused',
        0,
      ]);
      setHidden(false);
      tap('Enter');
      expect(match.statuses()).toEqual(['playing', 'playing']);
    }
    match.unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('keeps a running match from the restart key, and the two clocks together through stalls', () => {
    const match = begin({ strength: 4, firstTo: 1 });
    wait(1000);
    tap('r');
    expect(match.controls.getState().elapsedMs).toBeGreaterThan(900);
    keyDown('ArrowLeft');
    for (let count = 0; count < 20; count++) {
      stall(3000);
      wait(50);
    }
    keyUp('ArrowLeft');
    match.topOut();
    const [own, bot] = match.results[0]!.rounds[0]!.figures;
    expect(Math.abs(own.elapsedMs - bot.elapsedMs)).toBeLessThan(50);
    expectVerified(match.results[0]!);
  });

  it('waits for a player who left during the break', () => {
    const match = begin({ setup: HIGH });
    match.topOut();
    act(() => match.root.blur());
    wait(5000);
    expect([match.phase(), ...match.statuses()]).toEqual(['paused', 'ready', 'ready']);
    match.press('Resume');
    expect(match.statuses()).toEqual(['playing', 'playing']);
  });

  it('takes the player’s strength until the site names another', () => {
    const match = mountVersus({ strength: 2 });
    match.press('7');
    screen.getByText('Bot, strength 7');
    match.update({ strength: 4 });
    screen.getByText('Bot, strength 4');
  });

  it.each([
    [{ strength: 11 }, '<Versus strength> must be a whole number from 1 to 10, not 11'],
    [{ opponent: 'online' }, '<Versus opponent> must be "bot" or "local"'],
    [{ firstTo: 0 }, 'firstTo'],
  ])('refuses %j', (props, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Versus {...(props as VersusProps)} />)).toThrow(message);
  });
});

describe('with add-ons', () => {
  const stored = [<Saves key="saves" storageKey="versus" />, <Records key="records" />];

  it('saves no side of a match as a game, and lets no demo take over', () => {
    const match = mountVersus({ children: [...stored, <Autoplay key="bot" />] });
    wait(1000);
    expect(match.root.dataset.driver).toBe('player');
    match.press('Start');
    tap('Space');
    tap('p');
    expect(Object.keys(localStorage).filter((key) => localStorage[key].includes('K2'))).toEqual([]);
  });
});

describe('two players', () => {
  it('gives each their own keys, with repeats, and not the keys of a lone player', () => {
    const match = begin({ opponent: 'local', setup: { queue: 'TT' } });
    const x = () => activePiece(match.controls.getState())!.x;
    const start = x();
    tap('ArrowLeft');
    tap('x');
    expect(activePiece(match.controls.getState())).toMatchObject({ x: start, rotation: 0 });
    keyDown('a');
    wait(500);
    expect(x()).toBe(0);

    tap('l');
    expect([match.stat(0, 'speed'), match.stat(1, 'speed')]).toEqual(['0.00', '2.00']);
  });

  it('sends an attack to the other meter, where it ripens and then rises', () => {
    const match = begin({
      opponent: 'local',
      setup: { board: rowsReady(4).board, active: { type: 'I', rotation: 1, x: 7, y: 5 } },
    });
    wait(100);
    tap('l');
    wait(100);
    expect([match.meter(0), match.meter(1)]).toEqual([
      [4, 0],
      [0, 0],
    ]);
    expect(match.stat(1, 'attack')).toBe('2,400');
    tap('a');
    wait(600);
    expect(match.meter(0)).toEqual([4, 4]);
    tap('Space');
    expect(match.meter(0)).toEqual([0, 0]);
  });

  it('gives each round to the one who lasts, and pauses for both', () => {
    const match = begin({ opponent: 'local', setup: HIGH });
    tap('p');
    expect(match.statuses()).toEqual(['paused', 'paused']);
    tap('p');
    for (const key of ['l', 'Space', 'l']) {
      match.topOut(key);
      wait(2200);
    }
    expect(match.card()).toContain('Player 1 wins!2 : 1');
    expect(match.said()).toEqual(['', expect.stringContaining('Game over')]);
    expect(match.results).toMatchObject([{ winner: 0, strength: null }]);
    expectVerified(match.results[0]!);
  });

  it('gives each player one Shift', () => {
    const match = mountVersus({ opponent: 'local' });
    match.press('Change keys');
    ['ShiftLeft', 'ShiftRight'].forEach((code, player) => {
      click(screen.getAllByLabelText(/^Hard drop: change/)[player]!);
      tap('Shift', { code });
    });
    click(screen.getByLabelText('Close'));
    match.press('Start');
    wait(500);
    const speeds = () => [match.stat(0, 'speed'), match.stat(1, 'speed')];
    tap('Shift', { code: 'ShiftRight' });
    expect(speeds()).toEqual(['0.00', '2.00']);
    tap('Shift', { code: 'ShiftLeft' });
    expect(speeds()).toEqual(['2.00', '2.00']);
  });

  it('rebinds a key, which the other player loses', () => {
    const match = mountVersus({ opponent: 'local' });
    match.press('Change keys');
    click(screen.getAllByLabelText(/^Hard drop.*L/)[0]!);
    tap('a');
    screen.getByText('Player 1 has lost the key A.');
    click(screen.getByLabelText('Close'));
    match.press('Start');
    wait(500);
    const { x } = activePiece(match.controls.getState())!;
    tap('a');
    expect([activePiece(match.controls.getState())!.x, match.stat(1, 'speed')]).toEqual([x, '2.00']);
  });

  it.each([
    [1, [false, true]],
    [2, [true, false]],
  ])('deals out %i gamepads', (count, dropped) => {
    const pads = Array.from({ length: count }, (_, index) => ({
      index,
      connected: true,
      mapping: 'standard',
      axes: [],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    vi.stubGlobal('navigator', { getGamepads: () => pads });
    const match = begin({ opponent: 'local' });
    wait(490);
    pads[0]!.buttons[3]!.pressed = true;
    wait(100);
    expect([0, 1].map((player) => match.stat(player, 'speed') !== '0.00')).toEqual(dropped);
  });
});
