import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { activePiece } from '../../engine.ts';
import { SettingsPanel, type TetrisProps } from '../../index.ts';
import { openTab, tap } from '../testing/tab.tsx';

// Finding by role is slow in jsdom, and the browser test has axe check the roles.
const click = (name: string) => fireEvent.click(screen.queryByLabelText(name) ?? screen.getByText(name));
const slide = (name: string, value: number) =>
  fireEvent.change(screen.getByLabelText(name, { selector: 'input' }), { target: { value } });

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
  slide('Hlasitost', 25);
  slide('Prodleva před opakováním', 700);
  slide('Interval posunu do strany', 0);
  expect(tab.changes).toEqual({
    theme: 'light',
    ghost: false,
    patterns: true,
    volume: 0.25,
    handling: { repeatDelayMs: 700, repeatRateMs: 0 },
  });
  expect(tab.root).toHaveAttribute('data-theme', 'light');
  expect(screen.getByText('naráz')).toBeVisible();

  click('Obnovit výchozí nastavení');
  expect(tab.changes).toEqual({});
  expect(screen.getByText('800 ms')).toBeVisible();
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
    ['Rotace: změnit klávesu X', 'Escape', 'Vyberte klávesu', undefined],
  ])('at "%s", "%s" says "%s"', (slot, key, note, keys) => {
    const tab = openSettings();
    rebind(slot, key);
    expect(tab.changes.keys).toEqual(keys);
    expect(screen.getByText(note, { exact: false })).toHaveAttribute('role', 'status');
  });

  it('does not clash with a move that the rules lack', () => {
    const tab = openSettings({ rules: 'classic' });
    rebind('Vlevo: změnit klávesu ←', 'a');
    expect(tab.changes.keys).toEqual({ left: ['a'], rotate180: [] });
    expect(screen.getByRole('dialog')).not.toHaveTextContent('Otočka');
  });
});
