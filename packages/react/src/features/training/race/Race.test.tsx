import { act, fireEvent } from '@testing-library/react';
import {
  createReplay,
  formatBoard,
  gameOptions,
  verifyReplay,
  type Action,
  type GameOptions,
} from 'kostky/engine';
import { Race, type RaceProps } from 'kostky/training';
import { beforeEach, expect, it, vi } from 'vitest';
import { Results, type TetrisProps } from '../../../index.ts';
import { textsOf } from '../../../testing/game.tsx';
import { openTab, wait } from '../../../testing/tab.tsx';

/** Each of the two drops clears a row. */
const TWO_ROWS: GameOptions = {
  rules: 'modern',
  seed: 5,
  goal: { lines: 2 },
  setup: { board: 'GGG....GGG\nGGG....GGG', queue: 'II' },
};
const dropAfter = (ms: number): Action[] => [{ type: 'tick', ms }, { type: 'hardDrop' }];
const replayOf = (options: GameOptions, ...waits: number[]) =>
  createReplay(options, [{ type: 'start' }, ...waits.flatMap(dropAfter)]);
const REPLAY = replayOf(TWO_ROWS, 1000, 1000);

function open(props: RaceProps, game?: TetrisProps) {
  const addons = (race: RaceProps) => [<Results key={0} />, <Race key={1} {...race} />];
  const tab = openTab(addons(props), game);
  return {
    ...tab,
    change: (race: RaceProps) => tab.update(addons(race)),
    lead: () => textsOf(tab.root.querySelector('[data-stat="lead"]'))[0],
    news: () => textsOf(tab.root.querySelector('.kostky-race-news'))[0],
    click: (name: string) => act(async () => void fireEvent.click(tab.page.getByRole('button', { name }))),
    dropAfter: (...waits: number[]) => waits.forEach((ms) => (wait(ms), tab.play('hardDrop'))),
  };
}

beforeEach(() => void vi.useFakeTimers());

it("plays by the replay's options, whatever the props say, and again after a restart", () => {
  const game = open(
    { replay: `Beat this: https://example.org/#${REPLAY}.`, name: '<b>Eva' },
    { mode: 'dig', seed: 1 },
  );
  expect(game.news()).toBe('Závod se stejnými dílky. <b>Eva: 0:02,00');
  game.play('start', 'hardDrop', 'restart');
  expect(verifyReplay(game.controls.getReplay()!, TWO_ROWS).ok).toBe(true);
  game.change({});
  game.play('restart');
  expect([gameOptions(game.state()).mode, game.lead()]).toEqual(['dig', undefined]);
});

it('shows the lead as it changes, and waits through the countdown and a pause', () => {
  const game = open({ replay: REPLAY }, { countdownMs: 3000 });
  act(game.controls.start);
  wait(3900);
  game.play('pause');
  wait(5000);
  expect(game.lead()).toBe('Nastejno');
  game.play('resume');
  wait(200);
  expect(game.lead()).toBe('−1 řádek');
  game.dropAfter(0, 400);
  expect([game.lead(), game.news()]).toEqual(['+1 řádek', 'Vyhráváte o 0,50 s!']);
});

it.each<[string, string, number[]]>([
  ['Prohráváte o 1,00 s.', REPLAY, [1000, 2000]],
  ['Remíza.', REPLAY, [500, 1500]],
  ['Vyhráváte, soupeř do cíle nedošel.', replayOf(TWO_ROWS, 1000), [3000, 3000]],
  ['Vyhráváte o 2 body!', replayOf({ rules: 'modern', goal: { pieces: 1 } }, 1000), [0]],
])('ends with "%s"', (news, replay, waits) => {
  const game = open({ replay });
  game.play('start');
  game.dropAfter(...waits);
  expect(game.news()).toBe(news);
});

it('says when the rival was assisted', () => {
  expect(open({ replay: `${REPLAY}&assisted` }).news()).toContain('Soupeř (s nápovědou)');
});

it('offers a link that challenges a friend, and shows it where the clipboard is refused', async () => {
  const writeText = vi.fn().mockRejectedValueOnce(new Error('denied'));
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  const game = open({ raceUrl: '/race?from=result#old' }, TWO_ROWS);
  game.play('start');
  game.dropAfter(1000, 1000);
  const link = `${location.origin}/race?from=result#${REPLAY}`;
  await game.click('Vyzvat kamaráda');
  expect(game.page.getByLabelText('Zkopírujte si:')).toHaveValue(link);
  await game.click('Vyzvat kamaráda');
  expect(writeText).toHaveBeenLastCalledWith(link);
  expect(game.page.getByRole('button', { name: 'Zkopírováno' })).toBeVisible();
});

it("races the player's best for one game, with its pieces", async () => {
  const game = open({}, { rules: 'modern', goal: { pieces: 3 } });
  game.play('start');
  game.dropAfter(0, 0, 0);
  const board = formatBoard(game.state());
  await game.click('Závod s rekordem');
  expect(game.page.getByRole('img', { name: 'Hrací plocha: Váš rekord' })).toBeVisible();
  game.dropAfter(0, 0, 0);
  expect([formatBoard(game.state()), game.news()]).toEqual([board, 'Remíza.']);
  game.play('start');
  expect(game.lead()).toBeUndefined();
});

it.each([
  ['chybí konec', REPLAY.slice(0, -3)],
  ['záznam ze souboje', replayOf({ rules: 'modern', versus: true }, 10)],
])('says "%s", and leaves an ordinary game', (reason, replay) => {
  const game = open({ replay });
  expect(game.page.getByRole('alert')).toHaveTextContent(reason);
  game.play('start');
  expect([game.state().status, game.lead()]).toEqual(['playing', undefined]);
});
