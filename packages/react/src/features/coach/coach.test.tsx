import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { StrictMode, type ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Records, ReplayViewer, Results, Saves } from 'kostky';
import { MistakeDrill, Progress, Review } from 'kostky/training';
import { MatchViewer } from 'kostky/versus';
import { openRecordsDatabase } from '../../shared/storage/database.ts';
import { openTab, tap } from '../../testing/tab.tsx';
import { carelessGame, lostMatch, SLIP, storeImprovingGames } from './testing/games.ts';
import STORED from './testing/reviews-v1.json';

const show = (element: ReactElement) => render(element, { wrapper: StrictMode });
const button = (name: string | RegExp) => screen.findByRole('button', { name });
const click = async (name: string | RegExp) => fireEvent.click(await button(name));
const text = (wanted: string | RegExp) => screen.findByText(wanted);
const press = (...keys: string[]) => tap(document.activeElement!, ...keys);
const stored = (key: string) => JSON.parse(localStorage.getItem(`kostky:${key}:reviews`)!);

beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
});

describe('Review', () => {
  it('shows the place beside the better one, and says why', async () => {
    show(<Review replay={`Look: https://example.com/#${SLIP}`} locale="en" />);
    await text('This move buried 2 cells.');
    expect(
      screen.getByText('One column to the right would have done. The better move makes no hole.'),
    ).toBeVisible();
    expect(screen.getByRole('button', { name: 'Piece 1 Slip' })).toHaveAttribute('aria-current', 'true');
    expect(
      screen.getAllByRole('img', { name: /piece O/ }).map((it) => it.getAttribute('aria-label')),
    ).toEqual([
      'Move played: piece O, columns 5 to 6, row 3 from the floor',
      'Better move: piece O, columns 6 to 7, row 1 from the floor',
    ]);
    expect(localStorage).toHaveLength(0);
  });

  it('judges each new try, and goes back to the button that began it', async () => {
    show(<Review replay={SLIP} />);
    await click('Zkusit znovu');
    press(' ');
    await text('Stejný tah jako ve hře');
    press('Enter', 'ArrowRight', 'ArrowRight', ' ');
    await text('Jde to ještě lépe');
    press('Enter', 'ArrowRight', ' ');
    await text('Nejlepší tah!');
    press('Escape');
    expect(await button('Zkusit znovu')).toHaveFocus();
  });

  it('lists at most five moments, and steps through all mistakes', async () => {
    show(<Review replay={carelessGame({ seed: 1 }, 24, 2).replay!} />);
    const list = await screen.findByRole('group', { name: 'Tahy, které stály nejvíc' });
    expect(within(list).getAllByRole('button')).toHaveLength(5);
    fireEvent.click(within(list).getAllByRole('button')[0]);
    const place = () => screen.getByRole('img', { name: /^Zahraný tah/ }).getAttribute('aria-label');
    const first = place();
    await click('Další chyba');
    expect(place()).not.toBe(first);
  });

  it('plays the replay from the moment', async () => {
    show(<Review replay={carelessGame({ seed: 1 }, 12, 12).replay!} />);
    await click(/^12\. dílek/);
    await click('Přehrát odtud');
    expect(Number(screen.getByRole<HTMLInputElement>('slider').value)).toBeGreaterThan(4300);
  });

  it('shows either side of a match', async () => {
    show(<Review replay={lostMatch()} />);
    await button('Zkusit znovu');
    await click('Hráč 2');
    await text('V této hře nedopadl žádný dílek.');
  });

  it.each([
    ['hello', /Tohle není záznam hry/],
    [SLIP.slice(0, -4), /Záznamu chybí konec/],
    [lostMatch().slice(0, -4), /Záznamu chybí konec/],
  ])('explains a bad text: %#', async (replay, reason) => {
    show(<Review replay={replay} />);
    expect(await screen.findByRole('alert')).toHaveTextContent(reason);
  });

  it('renders on a server, and names what it lacks', () => {
    expect(renderToString(<Review replay={SLIP} />)).toContain('progressbar');
    expect(() => renderToString(<Review />)).toThrow('needs a replay, or must be inside <Tetris>');
    expect(() => renderToString(<Review replay={SLIP} player={2 as 0} />)).toThrow('must be 0 or 1');
  });

  it('as an add-on is on the result and in the records, and keeps the mistakes once', async () => {
    const tab = openTab(
      <>
        <Saves storageKey="own" />
        <Records />
        <Results />
        <Review />
      </>,
      { seed: 1 },
    );
    tab.play('start');
    tab.finish();
    await click('Rozbor');
    await screen.findByRole('img', { name: /^Váš tah/ });
    await waitFor(() => expect(stored('own')).not.toBeNull());
    const kept = stored('own');
    expect([kept.games.length, kept.mistakes.length]).toEqual([1, 3]);

    await click('Zavřít');
    await click(/^Rekord/);
    await click(/^Rozbor: /);
    await button('Zkusit znovu');
    expect(stored('own')).toEqual(kept);
  });

  it("in a viewer keeps nothing, since the game may be someone else's", async () => {
    show(
      <ReplayViewer replay={SLIP}>
        <Review />
      </ReplayViewer>,
    );
    await click('Rozbor');
    await button('Zkusit znovu');
    expect(localStorage).toHaveLength(0);
  });
});

it('offers both sides in the viewer of a match, by their names', async () => {
  show(
    <MatchViewer record={lostMatch()} names={['Eva', 'Jan']}>
      <Review />
    </MatchViewer>,
  );
  await click('Rozbor');
  await click('Jan');
  await text('V této hře nedopadl žádný dílek.');
});

describe('MistakeDrill', () => {
  it('brings a stored mistake back until it is solved without the answer', async () => {
    localStorage.setItem('kostky:old:reviews', JSON.stringify(STORED));
    show(<MistakeDrill storageKey="old" />);
    await text('Na opravu čeká 1 chyba');
    await click('Start');
    await click('Ukázat řešení');
    press('ArrowRight', ' ');
    await click('Další');
    await text('Vyřešeno 0 z 1');

    await click('Pokračovat');
    press('ArrowRight', ' ');
    await click('Další');
    await text('Žádná chyba na opravu nečeká');
    expect(stored('old')).toEqual({ ...STORED, mistakes: [] });
  });

  it('finds mistakes in records that were never reviewed', async () => {
    await storeImprovingGames('unseen', 1);
    show(<MistakeDrill storageKey="unseen" />);
    await text('Na opravu čekají 3 chyby');
  });

  it('keeps aside stored text that it cannot read', async () => {
    localStorage.setItem('kostky:newer:reviews', '{"version":2}');
    show(<Review replay={SLIP} storageKey="newer" />);
    await waitFor(() => expect(stored('newer').mistakes).toHaveLength(1));
    expect(Object.values(localStorage)).toContain('{"version":2}');
  });

  it('works for the visit where nothing can be stored', async () => {
    await storeImprovingGames('blocked', 1);
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('full');
    });
    show(<MistakeDrill storageKey="blocked" />);
    await text(/^Prohlížeč nic neukládá/);
    await button('Start');
  });
});

describe('Progress', () => {
  it('says what to do with no records', async () => {
    show(<Progress />);
    await text(/^Dohrajte pár her/);
  });

  it('shows the trends, and links to the drill of the costliest mistake', async () => {
    await storeImprovingGames('better', 6);
    show(<Progress storageKey="better" drillUrl="/drill?x=1" locale="en" />);
    const accuracy = await screen.findByRole('group', { name: 'Accuracy' });
    await waitFor(() => expect(accuracy).toHaveTextContent('Better by'));
    // The means of 1000 / 680, 640 and 600 ms, and of 1000 / 800, 760 and 720 ms.
    expect(screen.getByRole('group', { name: 'Pieces a second' })).toHaveTextContent('1.57Better by 0.25');
    expect(screen.getByText('Buried cells')).toBeVisible();
    expect(screen.getByRole('link', { name: 'Practise' })).toHaveAttribute('href', '/drill?x=1#holes');
  });

  it('reads every record, takes a shorter time for better, and leaves out assisted games', async () => {
    const sprint = { ...carelessGame({ mode: 'sprint' }, 10, 99), replay: null, outcome: 'goal' as const };
    const entries = Array.from({ length: 450 }, (_, day) => ({
      ...sprint,
      date: new Date(2024, 0, 1 + day).toISOString(),
      elapsedMs: 100_000 - 100 * day,
      assisted: day === 0,
    }));
    await openRecordsDatabase('many', () => {}).add(entries);
    show(<Progress storageKey="many" locale="en" />);
    await text(/449 games/);
    expect(screen.getByRole('group', { name: 'Time' })).toHaveTextContent('Better by 0:01.00');
  });

  it('as an add-on opens the drill in place', async () => {
    await storeImprovingGames('inside', 1);
    openTab(
      <>
        <Saves storageKey="inside" />
        <Records />
        <Progress />
      </>,
    );
    await click('Pokrok');
    await click('Procvičit');
    await text('Na opravu čekají 3 chyby');
  });
});
