import type { StoredMatch } from '@kostky/protocol';
import { ROOT, writeTime } from './page.ts';

interface MatchList {
  matches: (StoredMatch & { place: number })[];
  next: number | null;
}

const NAMES_SHOWN = 4;

/** Where the custom elements keep the player. Every release must read that, so it does not change. */
const PLAYER_KEY = `kostky:${encodeURIComponent(`leaderboard-player ${ROOT}`)}:me`;

function readSecret(): string | undefined {
  try {
    return JSON.parse(localStorage.getItem(PLAYER_KEY)!).secret;
  } catch {
    // Nobody has played here, or storage is blocked.
    return undefined;
  }
}

async function loadMatches(before: number | null): Promise<MatchList> {
  const secret = readSecret();
  if (!secret) return { matches: [], next: null };
  const response = await fetch(`${ROOT}api/matches?before=${before ?? ''}`, {
    headers: { 'Kostky-Authorization': `Bearer ${secret}` },
  });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** Fills the page with the visitor's own matches. */
export function showMatches(page: HTMLElement): void {
  const formats: Record<string, string> = JSON.parse(page.dataset.formats!);
  const list = page.querySelector('ul')!;
  const older = page.querySelector('button')!;
  let before: number | null = null;

  function addRow({ id, format, at, place, standings }: MatchList['matches'][number]): void {
    const row = document.importNode(page.querySelector('template')!.content, true);
    const link = row.querySelector('a')!;
    const address = new URL(link.href);
    address.searchParams.set('match', id);
    link.href = address.href;
    const medal = row.querySelector<HTMLElement>('.place')!;
    medal.textContent = medal.dataset.place = `${place}`;
    row.querySelector('strong')!.textContent = formats[format]!;
    writeTime(row.querySelector('time')!, at);
    const names = standings.slice(0, NAMES_SHOWN).map(({ name }) => name || page.dataset.unnamed!);
    if (standings.length > NAMES_SHOWN) names.push(`+${standings.length - NAMES_SHOWN}`);
    for (const textContent of names)
      row.querySelector('.names')!.append(Object.assign(document.createElement('bdi'), { textContent }));
    list.append(row);
  }

  async function showMore(): Promise<void> {
    older.disabled = true;
    const loaded = await loadMatches(before).catch(() => undefined);
    older.disabled = false;
    if (loaded) {
      loaded.matches.forEach(addRow);
      before = loaded.next;
      older.hidden = before === null;
    }
    const state = loaded ? list.children.length === 0 && 'empty' : 'failed';
    for (const message of page.querySelectorAll<HTMLElement>('[data-when]'))
      message.hidden = message.dataset.when !== state;
  }

  older.addEventListener('click', showMore);
  void showMore();
}
