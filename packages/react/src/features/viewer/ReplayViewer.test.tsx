import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { forge, numbers, valueOf } from '../../../../rules/src/testing/replays.ts';
import { createReplay, verifyReplay } from '../../engine.ts';
import { ReplayViewer, type ReplayViewerHandle, type ReplayViewerProps } from '../../index.ts';
import { wait } from '../../testing/tab.tsx';
import { botReplay } from './testing/replays.ts';

const replay = botReplay({ rules: 'modern', seed: 4 }, { pieces: 90, finish: true });
const played = valueOf(verifyReplay(replay));
const END = [played.score, played.lines, played.pieces, played.elapsedMs];

const show = (props: Partial<ReplayViewerProps> = {}) =>
  render(<ReplayViewer replay={replay} {...props} />, { wrapper: StrictMode });
const click = (name: string) => fireEvent.click(screen.getByRole('button', { name }));
const press = (key: string, target: Element = screen.getByRole('group')) =>
  fireEvent.keyDown(target, { key });
const slider = () => screen.getByRole<HTMLInputElement>('slider');
const seek = (ms: number) => fireEvent.change(slider(), { target: { value: ms } });
const stat = (name: string) =>
  +document.querySelector(`[data-stat=${name}]`)!.textContent!.replace(/\D/g, '');
const figures = () => [stat('score'), stat('lines'), stat('pieces'), slider().valueAsNumber];

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(800);
});

it('ends on the verified figures each time: fast, again, and with seeking', () => {
  show();
  for (let presses = 0; presses < 3; presses++) click('Zrychlit');
  click('Přehrát');
  wait(played.elapsedMs / 8 + 100);
  expect(figures()).toEqual(END);
  expect(screen.getByText('Konec')).toBeInTheDocument();

  click('Znovu');
  expect(figures()).toEqual([0, 0, 0, 0]);
  for (const ms of [30_001, 777, 20_000]) {
    seek(ms);
    wait(300);
  }
  wait(played.elapsedMs / 8);
  expect(figures()).toEqual(END);
});

it('shows the same after a seek as after playing to that time', () => {
  show({ autoPlay: true });
  wait(35_000);
  click('Pauza');
  const reached = figures();
  seek(0);
  seek(reached[3]!);
  expect(figures()).toEqual(reached);
  expect(stat('pieces')).toBeGreaterThan(50);
});

it.each([
  ['-', '0,25×', 1000],
  ['+', '8×', 32_000],
])('goes no further with %s than %s', (key, label, ms) => {
  show();
  for (let presses = 0; presses < 5; presses++) press(key);
  press(' ');
  wait(4000);
  press(' ');
  expect(screen.getByRole('status', { name: 'Rychlost' })).toHaveTextContent(label);
  expect(slider().valueAsNumber).toBe(ms);
});

it.each([
  ['moves that share one millisecond', botReplay({}, { pieces: 80, msPerMove: 0 }), 80],
  ['pieces that lock within one wait', createReplay({}, [{ type: 'start' }, { type: 'tick', ms: 1e6 }]), 9],
])('steps one piece at a time through %s', (_, text, count) => {
  show({ replay: text });
  const root = screen.getByRole('group');
  for (let pieces = 1; pieces <= count; pieces++) {
    press('ArrowRight', root);
    expect(stat('pieces')).toBe(pieces);
  }
  for (let pieces = count - 1; pieces >= -1; pieces--) {
    press('ArrowLeft', root);
    expect(stat('pieces')).toBe(Math.max(0, pieces));
  }
});

it('seeks by keyboard, and leaves other keys to the buttons and the browser', () => {
  show();
  press('PageUp');
  press('ArrowRight', slider());
  expect(slider()).toHaveAttribute('aria-valuetext', expect.stringMatching(/^0:15 z 0:\d\d$/));
  press('End');
  expect(figures()).toEqual(END);
  press('Home');
  expect(figures()).toEqual([0, 0, 0, 0]);

  const root = screen.getByRole('group');
  expect(press(' ', screen.getByRole('button', { name: 'Zrychlit' }))).toBe(true);
  expect(press('Tab')).toBe(true);
  expect(fireEvent.keyDown(root, { key: 'ArrowLeft', altKey: true })).toBe(true);
});

it('has no timer or frame when paused, ended, hidden or gone', () => {
  const { unmount } = show();
  expect(vi.getTimerCount()).toBe(0);
  const hide = () => {
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent(document, new Event('visibilitychange'));
    hidden.mockRestore();
  };
  for (const stop of [() => click('Pauza'), () => wait(played.elapsedMs), hide, unmount]) {
    press(' ');
    wait(100);
    expect(vi.getTimerCount()).toBe(1);
    stop();
    expect(vi.getTimerCount()).toBe(0);
  }
});

// This would never return if loading or seeking cost by the time that a replay lasts.
it('opens and seeks a wait of thousands of years', () => {
  show({ replay: forge({ settings: numbers(1, 0, 1, 0), moves: numbers(1e15) }) });
  seek(5e14);
  press('ArrowRight');
  expect(figures()).toEqual([0, 0, 0, 1e15]);
  expect(screen.getByText('Nedohráno')).toBeInTheDocument();
});

it('starts over with another replay, given as a link', () => {
  const { rerender } = show({ autoPlay: true });
  wait(5000);
  rerender(<ReplayViewer replay={`https://example.com/#${botReplay({ mode: 'ultra' }, { pieces: 3 })}`} />);
  expect(figures()).toEqual([0, 0, 0, 0]);
  expect(screen.getByText('Ultra · Klasická pravidla')).toBeInTheDocument();
  expect(vi.getTimerCount()).toBe(0);
  press('End');
  expect(stat('pieces')).toBe(3);
});

it('takes a locale, words, a theme and a class', () => {
  show({ locale: 'en', theme: 'light', className: 'mine', messages: { 'replay.play': 'Roll it' } });
  expect(screen.getByRole('group', { name: 'Game replay' })).toHaveClass('kostky', 'mine');
  expect(screen.getByRole('group')).toHaveAttribute('data-theme', 'light');
  expect(screen.getByRole('button', { name: 'Roll it' })).toBeInTheDocument();
});

describe.each([
  ['hello', 'není záznam', 'not a replay'],
  [undefined as unknown as string, 'není záznam', 'not a replay'],
  ['K1.'.padEnd(2_000_001, 'A'), 'příliš dlouhý', 'too long'],
  [replay.replace('K1', 'K3'), 'novější verze', 'newer version'],
  [replay.slice(0, -9), 'chybí konec', 'end of the replay is missing'],
  [replay.replace('.4.', '.5.'), 'překlep', 'typo'],
  [forge({ moves: '' }), 'chybně zapsaný', 'written wrongly'],
  [forge({ settings: numbers(1, 0, 21, 1) }), 'nastavení', 'settings'],
  [forge({ moves: numbers(1e15) }), 'po konci hry', 'after the game has ended'],
  [forge({ moves: numbers(7, 0) }), 'nelze zahrát', 'cannot be made'],
])('bad replay %#', (text, czech, english) => {
  it(`is explained with "${english}"`, () => {
    const { rerender } = show({ replay: text });
    expect(screen.getByRole('alert')).toHaveTextContent(czech);
    rerender(<ReplayViewer replay={text} locale="en" />);
    expect(screen.getByRole('alert')).toHaveTextContent(english);
  });
});

it.each([
  [replay, 'Moderní pravidla', 'slider'],
  ['K1.', 'chybí konec', 'alert'],
])('renders on a server with no style attribute, and hydrates (%#)', (text, words, role) => {
  const errors = vi.spyOn(console, 'error');
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<ReplayViewer replay={text} />);
  expect(container).toHaveTextContent(words);
  expect(container.querySelector('[style]')).toBeNull();

  render(<ReplayViewer replay={text} />, { container, hydrate: true });
  expect(screen.getByRole(role)).toBeInTheDocument();
  expect(errors).not.toHaveBeenCalled();
});

it('hands over the position on show, for "play from here"', () => {
  const onPlayFromHere = vi.fn();
  const moves = (['start', 'hold', 'hardDrop', 'left', 'hardDrop'] as const).map((type) => ({ type }));
  show({ replay: createReplay({ rules: 'modern', setup: { queue: 'TIOJLSZT' } }, moves), onPlayFromHere });
  click('Následující dílek');
  click('Hrát odtud');
  expect(onPlayFromHere).toHaveBeenCalledExactlyOnceWith({ board: '...IIII...', hold: 'T', queue: 'OJLSZT' });
});

describe('a replay that teaches', () => {
  const note = () => document.querySelector('.kostky-viewer-note')!.textContent;
  function showWithRef(props: Partial<ReplayViewerProps> = {}) {
    const ref = createRef<ReplayViewerHandle>();
    render(<ReplayViewer replay={replay} {...props} ref={ref} />, { wrapper: StrictMode });
    return ref.current!;
  }

  it('shows each note at its moment, in any order, and marks the seek bar', () => {
    const notes = [
      { atMs: 3000, text: '<b>second' },
      { atMs: 1000, text: 'first' },
      { atMs: 1e9, text: 'last' },
    ];
    show({ notes });
    const shown = [999, 1000, 2999, 3000, 11_000, played.elapsedMs].map((ms) => (seek(ms), note()));
    expect(shown).toEqual(['', 'first', 'first', '<b>second', '', 'last']);
    expect(document.querySelectorAll('.kostky-seek-mark')).toHaveLength(3);
  });

  it('is played, paused and sought through its ref', () => {
    const viewer = showWithRef();
    act(() => viewer.seek(2000.4));
    expect(slider().valueAsNumber).toBe(2000);
    act(viewer.play);
    wait(1600);
    act(viewer.pause);
    wait(1000);
    expect(slider().valueAsNumber).toBeCloseTo(3600, -2);
  });

  it.each([
    ['&t=12', 12_000],
    ['&assisted&t=0:12.5', 12_500],
    ['&amp;t=12,5s.', 12_500],
    ['&t=99:00', played.elapsedMs],
    ['&t=soon', 0],
  ])('opens a link that ends in %s at that moment', (mark, ms) => {
    show({ replay: `https://example.org/?a&t=3#${replay}${mark}` });
    expect(slider().valueAsNumber).toBe(ms);
  });

  it('waits out of sight with no timer, and plays on in sight unless the page has paused it', () => {
    let report;
    vi.stubGlobal(
      'IntersectionObserver',
      class {
        constructor(listener) {
          report = (isIntersecting) => act(() => listener([{ isIntersecting }]));
        }
        observe() {}
        disconnect() {}
      },
    );
    onTestFinished(() => void vi.unstubAllGlobals());
    const viewer = showWithRef({ autoPlay: true });
    wait(1000);
    expect([slider().valueAsNumber, vi.getTimerCount()]).toEqual([0, 0]);
    report(true);
    wait(1600);
    report(false);
    act(viewer.pause);
    report(true);
    wait(1000);
    expect(slider().valueAsNumber).toBeCloseTo(1600, -2);
  });
});
