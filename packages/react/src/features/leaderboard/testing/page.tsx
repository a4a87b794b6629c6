import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { act, fireEvent, waitFor } from '@testing-library/react';
import { expect, onTestFinished, vi } from 'vitest';
import { createLeaderboard, type LeaderboardConfig } from '../../../../../server/src/index.ts';
import { gameOptions } from '../../../engine.ts';
import { Leaderboard } from '../../../leaderboard.ts';
import { openTab } from '../../../testing/tab.tsx';

export type Tab = ReturnType<typeof openTab>;
export const SERVER = 'https://scores.test/games';

/** The real handler, on a data folder of its own. */
export function createServer(config?: LeaderboardConfig) {
  const data = mkdtempSync(join(tmpdir(), 'kostky-leaderboard-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  function start(changes?: LeaderboardConfig) {
    const handler = createLeaderboard({ data, logLevel: 'silent', ...config, ...changes });
    onTestFinished(handler.close);
    return handler;
  }
  return Object.assign(start(), { withConfig: start });
}

/** Puts a server behind `fetch`. A test may replace it. */
export function connect(config?: LeaderboardConfig) {
  const home = createServer(config);
  const network = {
    home,
    server: home as (request: Request) => Promise<Response>,
    isUp: true,
    losesAnswers: false,
    calls: [] as string[],
  };

  vi.stubGlobal('fetch', async (address: string, { signal: _, ...init }: RequestInit) => {
    if (!network.isUp) throw new TypeError('Failed to fetch');
    const response = await network.server(new Request(address.replace('/games/', '/'), init));
    network.calls.push(`${init.method} ${address.split('/').at(-1)} ${response.status}`);
    if (network.losesAnswers) throw new TypeError('Failed to fetch');
    return response;
  });
  return Object.assign(network, {
    sent: () =>
      network.calls.filter((call) => call.startsWith('POST entries')).map((call) => Number(call.slice(-3))),
    async names(board = 'classic', query = '') {
      const response = await home(new Request(`https://scores.test/api/boards/${board}/entries?${query}`));
      return (await response.json()).entries.map(({ name }) => name);
    },
    comeBack() {
      Object.assign(network, { isUp: true, losesAnswers: false });
      fireEvent(window, new Event('online'));
    },
  });
}

export const says = (tab: Tab, text: string | RegExp) =>
  waitFor(() => expect(tab.root).toHaveTextContent(text));
export const seedOf = (tab: Tab) => gameOptions(tab.state()).seed;
export const click = (tab: Tab, name: string | RegExp) =>
  fireEvent.click(tab.page.getByRole('button', { name }));
export const nameField = (tab: Tab) => tab.page.getByLabelText('Your name for the leaderboard');

export async function open(
  board = 'classic',
  beside = <></>,
  text: string | RegExp = 'This game is for the leaderboard',
) {
  const tab = openTab(
    <>
      <Leaderboard server={SERVER} board={board} />
      {beside}
    </>,
    { locale: 'en', layout: 'compact', startLevel: 5 },
  );
  await says(tab, text);
  return tab;
}

export function playToTheEnd(tab: Tab, paceMs = 120) {
  act(() => {
    tab.controls.dispatch({ type: 'start' });
    while (!tab.state().outcome) {
      tab.controls.dispatch({ type: 'tick', ms: paceMs });
      tab.controls.dispatch({ type: 'hardDrop' });
    }
  });
}

export function giveName(tab: Tab, name: string) {
  const field = nameField(tab);
  fireEvent.input(field, { target: { value: name } });
  fireEvent.keyDown(field, { key: 'Enter' });
}
