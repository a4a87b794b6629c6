import { isEngaged } from '@kostky/runtime';
import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { listen } from '../../core/dom/listen.ts';
import { gameOptions, type Move } from '../../engine.ts';
import { gameWindow } from '../../shared/game/page.ts';
import { readPad, type PadControl } from './mapping.ts';

/** Outside play only Start matters, and the quickest tap lasts longer than this. */
const IDLE_POLL_MS = 50;

function connectedPads({ navigator }: Window): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(
      (pad): pad is Gamepad => !!pad?.connected && pad.mapping === 'standard',
    );
  } catch {
    // A permissions policy forbids gamepads, or the browser has none.
    return [];
  }
}

/** Whether the player is busy in a dialog, or in another game on the page. */
function isElsewhere(root: HTMLElement): boolean {
  let focused = root.ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const place = focused?.closest('.kostky,dialog,[role=dialog]');
  const holdsGame = place?.contains(root) || place?.contains((root.getRootNode() as ShadowRoot).host ?? null);
  return !!root.querySelector('dialog[open]') || (!!place && !holdsGame);
}

/** Reads the pads that `choose` keeps, for as long as there is one and the page is visible. Returns the cleanup. */
export function pollGamepads(
  addon: TetrisAddon,
  controls: TetrisControls,
  choose = (pads: Gamepad[]): Gamepad[] => pads,
): () => void {
  const view = gameWindow(addon);
  /** What is down on each pad, by its index. */
  const down = new Map<number, ReadonlySet<PadControl>>();
  /** The pad that made the latest move. */
  let lastUsed: number | undefined;
  let cancel: (() => void) | undefined;

  const isPlaying = (): boolean => isEngaged(controls.getState(), addon.getSession());
  const isMove = (control: PadControl): control is Move => control !== 'start' && control !== 'restart';

  function press(control: PadControl, index: number): void {
    const root = addon.getRoot();
    if ((root && isElsewhere(root)) || addon.getSession().driver === 'replay') return;
    if (isMove(control)) {
      const turnsOneWay = gameOptions(controls.getState()).rules.turns === 'clockwise';
      lastUsed = index;
      controls.press(turnsOneWay && control.startsWith('rotate') ? 'rotateCw' : control, `gamepad${index}`);
    } else if (!isPlaying()) controls[control]();
    // Restart lies beside Start, so it is ignored during play.
    else if (control === 'start') controls.pause();
  }

  function setDown(index: number, now: ReadonlySet<PadControl>): void {
    const before = down.get(index) ?? new Set();
    down.set(index, now);
    for (const control of before) {
      if (!now.has(control) && isMove(control)) controls.release(control, `gamepad${index}`);
    }
    // A shift or a turn in the same frame as a drop was meant to come before it.
    const fresh = [...now].filter((control) => !before.has(control));
    fresh.sort((a, b) => Number(a === 'hardDrop') - Number(b === 'hardDrop'));
    for (const control of fresh) press(control, index);
  }

  function forget(index: number): void {
    setDown(index, new Set());
    down.delete(index);
  }

  function poll(): void {
    cancel?.();
    if (view.document.hidden) return;
    const pads = choose(connectedPads(view));
    for (const index of down.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      forget(index);
      if (index === lastUsed) controls.pause();
    }
    for (const pad of pads) setDown(pad.index, readPad(pad, down.get(pad.index) ?? new Set()));
    if (!pads.length) return;

    if (isPlaying()) {
      const frame = view.requestAnimationFrame(poll);
      cancel = () => view.cancelAnimationFrame(frame);
    } else {
      const timer = view.setTimeout(poll, IDLE_POLL_MS);
      cancel = () => view.clearTimeout(timer);
    }
  }

  const unlisten = listen(view, {
    gamepadconnected: poll,
    gamepaddisconnected: poll,
    visibilitychange: poll,
  });
  poll();
  return () => {
    unlisten();
    cancel?.();
    for (const index of down.keys()) forget(index);
  };
}
