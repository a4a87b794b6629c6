import { act, fireEvent } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { Sound, type SoundProps } from '../../index.ts';
import { openTab, setHidden, tap, wait } from '../../testing/tab.tsx';
import { stubAudio } from './testing/fake-audio.ts';

let contexts: ReturnType<typeof stubAudio>;

beforeEach(() => {
  vi.useFakeTimers();
  contexts = stubAudio();
});

function startGame(props?: SoundProps) {
  const tab = openTab(<Sound {...props} />, { gravity: false, rules: 'modern', setup: { queue: 'TT' } });
  tap(tab.root, 'Enter');
  wait(100);
  return { ...tab, tab, audio: contexts[0]! };
}

/** How many tones begin while `work` is done and `ms` pass. */
function tonesOf(work: () => void, ms = 100) {
  const before = contexts[0]!.tones;
  work();
  wait(ms);
  return contexts[0]!.tones - before;
}

it('makes no audio context until a finger lifts, and then only one', () => {
  const tab = openTab(<Sound />, { autoStart: true });
  tab.play('left');
  fireEvent.pointerDown(tab.root);
  tap(document.body, 'Escape');
  expect(contexts).toHaveLength(0);
  fireEvent.pointerUp(tab.root);
  tap(tab.root, 'p', 'p', 'r');
  expect(contexts).toHaveLength(1);
});

it('takes the word of the browser that a key was no gesture', () => {
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false, isActive: false } });
  tap(openTab(<Sound />, { autoStart: true }).root, 'Shift');
  expect(contexts).toHaveLength(0);
});

it('starts when a gamepad resumes the game, if the browser counts that as a gesture', () => {
  const userActivation = { hasBeenActive: false, isActive: false };
  vi.stubGlobal('navigator', { userActivation });
  const { play } = openTab(<Sound />);
  play('start', 'pause', 'resume', 'pause');
  expect(contexts).toHaveLength(0);
  userActivation.hasBeenActive = true;
  play('resume');
  expect(contexts).toHaveLength(1);
});

it('has a volume for the music and one for the sounds', () => {
  const { tab, audio } = startGame();
  act(() => tab.setChanges({ musicVolume: 0 }));
  expect(tonesOf(() => {}, 10_000)).toBe(0);
  expect(audio.volume).toBeGreaterThan(0);
  expect(tonesOf(() => act(() => tab.setChanges({ volume: 0, musicVolume: 1 })), 10_000)).toBeGreaterThan(20);
  expect(audio.volume).toBe(0);
});

it('sounds each move, and a slide to the wall as one', () => {
  const { play } = startGame({ music: false });
  expect(tonesOf(() => {}, 10_000)).toBe(0);
  expect(tonesOf(() => play('left', 'left', 'left'))).toBe(1);
  expect(tonesOf(() => play('left'))).toBe(0);
  for (const move of ['rotateCw', 'hold', 'hardDrop'] as const) {
    expect(tonesOf(() => play(move))).toBeGreaterThan(0);
  }
});

it.each([
  ['paused', (tab: ReturnType<typeof openTab>) => tab.play('pause')],
  ['hidden', () => setHidden(true)],
])('falls silent and stops the audio thread while %s, then plays on', (_, interrupt) => {
  const { tab, audio } = startGame();
  expect(tonesOf(() => {}, 10_000)).toBeGreaterThan(20);
  expect(tonesOf(() => interrupt(tab), 10_000)).toBe(0);
  expect(audio).toMatchObject({ volume: 0, state: 'suspended' });
  expect(vi.getTimerCount()).toBe(0);

  setHidden(false);
  expect(tonesOf(() => tab.play('resume'), 10_000)).toBeGreaterThan(20);
  expect(audio.volume).toBeGreaterThan(0);
});

it('lets the last effect ring out at the end', () => {
  const { finish, audio } = startGame();
  finish();
  wait(600);
  expect(audio.state).toBe('running');
  expect(audio.volume).toBeGreaterThan(0);
  wait(2000);
  expect(audio.state).toBe('suspended');
});

it('follows the volume, and its button mutes and always unmutes', () => {
  const { tab, page, audio } = startGame();
  const usual = audio.volume;
  fireEvent.click(page.getByRole('button', { name: 'Vypnout zvuk' }));
  expect([tab.changes, audio.volume]).toEqual([{ muted: true }, 0]);
  expect(tonesOf(() => tab.play('hardDrop'), 5000)).toBe(0);

  act(() => tab.setChanges({ volume: 1 }));
  expect(audio.volume).toBeGreaterThan(usual);
  act(() => tab.setChanges({ volume: 0 }));
  fireEvent.click(page.getByRole('button', { name: 'Zapnout zvuk' }));
  expect([tab.changes, audio.volume]).toEqual([{}, usual]);
});

it('is silent for a bot', () => {
  const { addon } = startGame();
  const botPlays = () =>
    act(() => (['restart', 'hardDrop'] as const).forEach((type) => addon.drive('bot', { type })));
  expect(tonesOf(botPlays, 5000)).toBe(0);
});

it('closes its context when it goes', () => {
  const { close, audio } = startGame();
  expect(tonesOf(close, 5000)).toBe(0);
  expect(audio.state).toBe('closed');
});

it('leaves the game playable without Web Audio', () => {
  vi.stubGlobal('AudioContext', undefined);
  const { root, state } = startGame();
  tap(root, ' ');
  expect(state().pieces).toBe(1);
});

it('sounds an attack, garbage that arrives, and danger once', () => {
  const setup = {
    board: 'G.........\n' + 'GGGGGGGGG.\n'.repeat(4),
    active: { type: 'I', rotation: 1, x: 7, y: 16 },
  } as const;
  const tab = openTab(<Sound music={false} />, { rules: 'modern', versus: true, gravity: false, setup });
  const receive = (rows: number) => () =>
    act(() => tab.controls.dispatch({ type: 'garbage', rows, hole: 0 }));
  tap(tab.root, 'Enter');
  wait(100);
  const attack = tonesOf(() => tab.play('hardDrop'));
  tap(tab.root, 'r');
  wait(100);
  expect(tonesOf(receive(4))).toBe(1);
  const blocked = tonesOf(() => tab.play('hardDrop'));
  expect(attack).toBe(blocked + 1);
  expect([14, 1, 1].map((rows) => tonesOf(receive(rows)))).toEqual([1, 5, 1]);
});
