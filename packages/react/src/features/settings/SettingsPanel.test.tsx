import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { activePiece } from '../../engine.ts';
import { Hint, SettingsPanel, type TetrisProps } from '../../index.ts';
import { openTab, tap } from '../../testing/tab.tsx';

// Finding by role is slow in jsdom, and the browser test has axe check the roles.
const click = (name: string) => fireEvent.click(screen.queryByLabelText(name) ?? screen.getByText(name));
const slide = (name: string, value: number) =>
  fireEvent.change(screen.getByLabelText(name, { selector: 'input' }), { target: { value } });

const DELAY = 'Prodleva před opakováním (Milisekundy)';

function openSettings(props?: TetrisProps, panel = <SettingsPanel />) {
  const tab = openTab(panel, { rules: 'modern', ...props });
  tab.play('start');
  click('Nastavení');
  return tab;
}

function rebind(slot: string, ...keys: string[]) {
  click(slot);
  tap(document.activeElement!, ...keys);
}

beforeEach(() => void vi.useFakeTimers());

it('pauses the game and keeps keys from it until Esc closes the dialog', () => {
  const { root, state } = openSettings();
  const dialog = screen.getByRole('dialog', { name: 'Nastavení' });
  tap(dialog, 'p', 'r', 'Enter', 'Escape');
  expect(dialog).not.toBeInTheDocument();
  expect(state().status).toBe('paused');
  tap(root, 'p');
  expect(state().status).toBe('playing');
});

it('changes the look, the volume and the handling, and resets them to the props', () => {
  const tab = openSettings({ handling: { repeatDelayMs: 800 } });
  ['Světlý', 'Stín dílku', 'Vzory dílků'].forEach(click);
  slide('Hlasitost zvuků', 25);
  slide('Prodleva před opakováním', 700);
  slide('Interval posunu do strany', 0);
  expect(tab.changes).toEqual({
    theme: 'light',
    ghost: false,
    patterns: true,
    volume: 0.25,
    musicVolume: 0.6,
    handling: { repeatDelayMs: 700, repeatRateMs: 0 },
  });
  expect(tab.root).toHaveAttribute('data-theme', 'light');
  expect(screen.getByText('naráz')).toBeVisible();

  click('Obnovit výchozí nastavení');
  expect(tab.changes).toEqual({});
  expect(screen.getByLabelText(DELAY)).toHaveValue('800');
});

it('changes the skin, the effects, the music and the pad, and takes them back', () => {
  const tab = openSettings({ layout: 'arena' });
  ['Neon', 'Pro leváky', 'S otočkou'].forEach(click);
  slide('Síla efektů', 50);
  expect(tab.changes).toEqual({ skin: 'neon', leftHanded: true, padHalfTurn: true, effects: 0.5 });
  expect(tab.root.querySelector('[data-control=rotate180]')).toBeInTheDocument();

  ['Výchozí', 'Pro leváky', 'S otočkou'].forEach(click);
  slide('Síla efektů', 100);
  slide('Hlasitost hudby', 0);
  expect(tab.changes).toEqual({ musicVolume: 0 });
});

describe('a time', () => {
  const type = (label: string, value: string) =>
    fireEvent.input(screen.getByLabelText(label), { target: { value } });

  it.each([
    ['83', 83],
    [' 16,7 ', 16.7],
    ['16.7\u00a0ms', 16.7],
    ['６Ｆ', 100],
    ['1,5 snímku', 25],
    ['0', 0],
  ])('typed as "%s" is %d ms', (text, ms) => {
    const tab = openSettings();
    type(DELAY, text);
    expect(tab.changes).toEqual({ handling: { repeatDelayMs: ms } });
    expect(screen.getByLabelText(DELAY)).toHaveValue(text);
  });

  it('is shown and typed in frames', () => {
    const tab = openSettings({ handling: { repeatDelayMs: 100 } });
    click('Snímky');
    expect(screen.getByLabelText('Prodleva před opakováním (Snímky)')).toHaveValue('6');
    type('Interval posunu do strany (Snímky)', '1');
    expect(tab.changes).toEqual({ handling: { repeatRateMs: 16.67 } });
  });

  it.each(['-5', '1001', 'rychle', '1e2'])('typed as "%s" is refused with the limits', (text) => {
    const tab = openSettings();
    type(DELAY, text);
    expect(screen.getByText('Zadejte číslo od 0 do 1000.')).toBeVisible();
    fireEvent.blur(screen.getByLabelText(DELAY));
    expect(screen.getByLabelText(DELAY)).toHaveValue('167');
    expect(tab.changes).toEqual({});
  });
});

it('forgets a change that the player takes back', () => {
  const tab = openSettings();
  ['Světlý', 'Tmavý', 'Vzory dílků', 'Vzory dílků'].forEach(click);
  [10, 33].forEach((ms) => slide('Interval posunu dolů', ms));
  rebind('Vlevo: změnit klávesu ←', 'ArrowRight');
  rebind('Vlevo: změnit klávesu →', 'ArrowLeft');
  expect(tab.changes).toEqual({});
});

it('can go back to a theme after the site has adopted the chosen one', () => {
  const tab = openSettings();
  ['Vzory dílků', 'Světlý'].forEach(click);
  tab.update(<SettingsPanel />, { theme: 'light' });
  click('Tmavý');
  expect(tab.root).toHaveAttribute('data-theme', 'dark');
});

it('offers only what the game has', () => {
  openSettings({ rules: 'simple', keyScope: 'none' }, <SettingsPanel volume={false} />);
  expect(screen.getByRole('dialog')).toHaveTextContent('Vzory dílků');
  expect(screen.getByRole('dialog')).not.toHaveTextContent(/Stín|Hlasitost|Klávesy/);
});

describe('a key', () => {
  it('is bound by pressing it, in either case, and the old one stops working', () => {
    const { root, state } = openSettings({ setup: { queue: 'T' } });
    rebind('Vlevo: změnit klávesu ←', 'Dead', 'J');
    click('Zavřít');
    tap(root, 'p', 'j', 'ArrowLeft');
    expect(activePiece(state())!.x).toBe(2);
  });

  it.each([
    ['Vlevo: změnit klávesu ←', 'x', 'už neovládá akci „Rotace“', { left: ['x'], rotateCw: ['ArrowUp'] }],
    ['Vlevo: změnit klávesu ←', ' ', 'Ta má teď klávesu ←', { left: ['Space'], hardDrop: ['ArrowLeft'] }],
    ['Vlevo: přidat klávesu', 'r', 'Ta je teď bez klávesy', { left: ['ArrowLeft', 'r'], restart: [] }],
    ['Rotace: změnit klávesu ↑', 'x', 'Rotace: X.', { rotateCw: ['x'] }],
    ['Rotace: změnit klávesu X', 'Delete', 'Klávesa X byla odebrána', { rotateCw: ['ArrowUp'] }],
    ['Odložit: změnit klávesu C', 'Control', 'Odložit: Ctrl.', { hold: ['Control', 'Shift'] }],
    ['Pauza: změnit klávesu P', 'Escape', 'Pauza: Esc.', { pause: ['Escape'] }],
    ['Rotace: změnit klávesu X', 'Escape', 'Vyberte klávesu', undefined],
  ])('at "%s", "%s" says "%s"', (slot, key, note, keys) => {
    const tab = openSettings();
    rebind(slot, key);
    expect(tab.changes.keys).toEqual(keys);
    expect(screen.getByText(note, { exact: false })).toHaveAttribute('role', 'status');
  });

  it("says so when it was an add-on's", () => {
    openSettings({}, [<SettingsPanel key="s" />, <Hint key="h" />]);
    rebind('Vlevo: přidat klávesu', 'h');
    expect(screen.getByText('Klávesa H už neovládá akci „Nápověda“.')).toBeVisible();
  });

  it('does not clash with a move that the rules lack', () => {
    const tab = openSettings({ rules: 'classic' });
    rebind('Vlevo: změnit klávesu ←', 'a');
    expect(tab.changes.keys).toEqual({ left: ['a'], rotate180: [] });
    expect(screen.getByRole('dialog')).not.toHaveTextContent('Otočka');
  });
});
