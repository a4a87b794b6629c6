import { act, createEvent, fireEvent, render } from '@testing-library/react';
import { Fragment, type ComponentType, type ReactNode } from 'react';
import { vi } from 'vitest';
import { activePiece, type Action, type Move, type Setup } from 'kostky/engine';
import {
  Tetris,
  TetrisProvider,
  TetrisRoot,
  useTetrisAddon,
  useTetrisControls,
  useTetrisPreferences,
  type TetrisAddon,
  type TetrisControls,
  type TetrisProps,
} from '../index.ts';

export { MODE_NAMES as MODES, RULES_NAMES as RULES } from '@kostky/rules/internal';
export const LAYOUTS = ['full', 'compact'] as const;

/** One hard drop locks the piece where it is, and the next has no room under any rules. */
export const LAST_PIECE: Setup = {
  board: 'GGGGGGGGG.\n'.repeat(20),
  active: { type: 'O', rotation: 0, x: 4, y: -2 },
};

/** One hard drop of no rows clears `count` rows, and the board is not left empty. */
export const rowsReady = (count: number): Setup => ({
  board: 'G.........\n' + 'GGGGGGGGG.\n'.repeat(count),
  active: { type: 'I', rotation: 1, x: 7, y: 16 },
});

/** Fakes the timers, the frames and the time stamps of events. */
export function fakeClock() {
  vi.useFakeTimers();
  // React takes a stamp of 0 for none. Frames come at multiples of 16 ms, so a test begins on one.
  vi.advanceTimersByTime(1024);
  vi.spyOn(Event.prototype, 'timeStamp', 'get').mockImplementation(() => performance.now());
}

export const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

/** Time passes and no timer fires, as on a busy main thread. */
export function stall(ms: number) {
  const { now } = performance;
  performance.now = () => now() + ms;
}

export function setHidden(hidden: boolean) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
}

/** Sends a key to whatever has focus, and says whether the browser's own action was prevented. */
function sendKey(type: 'keyDown' | 'keyUp', name: string, init: KeyboardEventInit & { at?: number }) {
  const target = document.activeElement!;
  const code = name.length === 1 ? `Key${name.toUpperCase()}` : name;
  const event = createEvent[type](target, { key: name === 'Space' ? ' ' : name, code, ...init });
  if (init.at !== undefined) Object.defineProperty(event, 'timeStamp', { value: init.at });
  return !fireEvent(target, event);
}

export const keyDown = (name: string, init = {}) => sendKey('keyDown', name, init);
export const keyUp = (name: string, init = {}) => sendKey('keyUp', name, init);

export function tap(name: string, init = {}) {
  const prevented = keyDown(name, init);
  keyUp(name, init);
  return prevented;
}

/** What a mouse click sends, in order, with the button down for `heldMs`. */
export function click(element: HTMLElement, heldMs = 0) {
  fireEvent.pointerDown(element);
  if (fireEvent.mouseDown(element, { detail: 1 })) act(() => element.focus());
  wait(heldMs);
  fireEvent.pointerUp(element);
  fireEvent.click(element, { detail: 1 });
}

/** Each piece of text in an element, in order, with plain spaces. */
export function textsOf(element: Element | null) {
  if (!element) return [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: string[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode.textContent!.replace(/\s/g, ' ').trim());
  return texts.filter(Boolean);
}

/**
 * Renders a game, and gives what a site, an add-on and a player can reach of it. With a `layout` it is the whole
 * `<Tetris>`; without one only the root and the children, which mounts several times faster.
 */
export function mount(props: TetrisProps = {}, wrapper: ComponentType<{ children: ReactNode }> = Fragment) {
  let controls!: TetrisControls;
  let addon!: TetrisAddon;
  let preferences!: ReturnType<typeof useTetrisPreferences>;

  function Probe() {
    controls = useTetrisControls();
    addon = useTetrisAddon();
    preferences = useTetrisPreferences();
    return null;
  }
  const tree = ({ children, ...rest }: TetrisProps) =>
    rest.layout ? (
      <Tetris {...rest}>
        <Probe />
        {children}
      </Tetris>
    ) : (
      <TetrisProvider {...rest}>
        <Probe />
        <TetrisRoot>{children}</TetrisRoot>
      </TetrisProvider>
    );

  const view = render(tree(props), { wrapper });
  const root = view.container.querySelector<HTMLElement>('.kostky')!;
  const buttons = (name: string) =>
    [...root.querySelectorAll('button')].filter(
      (button) => (button.getAttribute('aria-label') ?? button.textContent) === name,
    );

  return {
    root,
    controls,
    addon,
    unmount: view.unmount,
    /** Renders again with these props over the first ones. */
    update: (changes: TetrisProps) => view.rerender(tree({ ...props, ...changes })),
    preferences: () => preferences,
    state: controls.getState,
    status: () => root.dataset.status,
    piece: () => activePiece(controls.getState())!,
    play: (...types: (Move | 'start' | 'pause' | 'resume' | 'restart')[]) =>
      types.forEach((type) => act(() => controls.dispatch({ type } as Action))),
    buttons,
    button: (name: string) => buttons(name)[0]!,
    pad: (control: string) => root.querySelector<HTMLElement>(`[data-control="${control}"]`)!,
    overlay: () => root.querySelector<HTMLElement>('.kostky-overlay'),
    stat: (name: string) => textsOf(root.querySelector(`[data-stat="${name}"]`))[0],
    said: () => textsOf(root.querySelector('[aria-live]')).join(),
  };
}

export type Game = ReturnType<typeof mount>;

/** A game that has just started, with focus, and with T as its first pieces unless `props` has a `setup`. */
export function playing(props: TetrisProps = {}, wrapper?: ComponentType<{ children: ReactNode }>) {
  const game = mount({ seed: 1, setup: { queue: 'TTTT' }, ...props }, wrapper);
  act(game.controls.start);
  return game;
}

/** Fills in each new value of the piece's `x` or `y`, under the milliseconds from now to its change. */
export function track(game: Game, axis: 'x' | 'y') {
  const from = performance.now();
  const changes: Record<number, number> = {};
  let last = game.piece()[axis];
  game.addon.subscribe(() => {
    const value = game.piece()?.[axis] ?? last;
    if (value !== last) changes[performance.now() - from] = last = value;
  });
  return changes;
}

/** Gives canvases what jsdom lacks, so that they bind their observers and ask for frames. */
export function fakeCanvas() {
  const observers = new Set<() => void>();
  const context = new Proxy({}, { get: () => () => context, set: () => true });
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(context as never);
  vi.stubGlobal('getComputedStyle', () => ({ position: 'absolute', width: '300px', height: '600px' }));
  HTMLElement.prototype.animate = () => ({ cancel() {} }) as Animation;
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
  vi.stubGlobal(
    'ResizeObserver',
    class {
      report: () => void;
      constructor(report: (entries: object[]) => void) {
        this.report = () => report([{ contentRect: { width: 300, height: 600 } }]);
      }
      observe() {
        observers.add(this.report);
        this.report();
      }
      disconnect() {
        observers.delete(this.report);
      }
    },
  );
  return observers;
}
