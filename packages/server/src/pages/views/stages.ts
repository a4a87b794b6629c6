// The pages that one custom element fills. The script gives it the addresses that `data-shares` asks for.
import { html } from 'hono/html';
import type { Board } from '../../config.ts';
import { boardTitle } from './board-text.ts';
import { bar, frame, sharingNote, type Html, type Page } from './page.ts';
import { iconLink } from './pictures.ts';

/** The player's settings are the same on all pages. */
const STORAGE_KEY = 'kostky-server';

const COUNTDOWN_MS = 1500;

interface Stage {
  name: string;
  link?: Html;
  element: Html;
  /** It is watched from afar. */
  isScreen?: boolean;
  /** It shows a QR code or an invitation. */
  invites?: boolean;
}

const stage = (page: Page, { name, link, element, isScreen, invites }: Stage): Html =>
  frame(page, {
    name,
    kind: isScreen ? 'screen' : 'stage',
    body: html`${bar(page, name, link ?? false)} ${invites && sharingNote(page)}
      <main>${element}</main>`,
  });

/** It shows until the element has started, which in an old browser is never. */
const loading = ({ words }: Page): Html => html`<p class="loading">${words.loading}</p>`;

const matchesLink = ({ words, link }: Page): Html => iconLink('history', words.matches, link('matches'));

const playing = ({ language }: Page): Html =>
  html`locale="${language}" key-scope="document" sound settings gamepad narration review`;

/** The start page's form escapes the spaces of a code, and the element would read the address as it is. */
const online = (page: Page, path: string, code?: string): Html =>
  html`${playing(page)} ${code && html`room="${code}"`} saves="${STORAGE_KEY}" server="${page.root}"
  viewer-url="${page.link('replay')}" data-shares="${path}"`;

export function boardPage(page: Page, board: Board): Html {
  const path = `board/${board.name}`;
  // They show until the leaderboard has the server's answer.
  const options = (['rules', 'mode', 'goal'] as const).map((name) => {
    const value = board.options[name];
    return value && html` ${name}="${typeof value === 'string' ? value : JSON.stringify(value)}"`;
  });
  const leaderboard = { server: page.root, board: board.name };
  const saves = { storageKey: `${STORAGE_KEY}-${board.name}`, preferencesKey: STORAGE_KEY };
  return stage(page, {
    name: boardTitle(page, board),
    link: iconLink('screen', page.words.ranking, page.link(`${path}/screen`)),
    element: html`<kostky-game
      ${playing(page)}
      layout="arena"
      ${options}
      countdown-ms="${COUNTDOWN_MS}"
      effects
      results
      saves="${JSON.stringify(saves)}"
      leaderboard="${JSON.stringify(leaderboard)}"
      data-shares="${path}"
    ></kostky-game>`,
  });
}

function ranking(page: Page, name: string, source: Html, path: string): Html {
  return stage(page, {
    name: page.words.ranking,
    link: iconLink('play', page.words.play, page.link(path)),
    isScreen: true,
    invites: true,
    element: html`<kostky-ranking
      ${source}
      title="${name}"
      view="screen"
      server="${page.root}"
      locale="${page.language}"
      data-shares="${path}"
      >${loading(page)}</kostky-ranking
    >`,
  });
}

export const boardScreen = (page: Page, board: Board): Html =>
  ranking(page, boardTitle(page, board), html`board="${board.name}"`, `board/${board.name}`);

export const ladderScreen = (page: Page): Html => ranking(page, page.words.ladder, html`ladder`, 'duel');

export function roomPage(page: Page, query: Record<string, string>): Html {
  const isScreen = query.view === 'screen';
  return stage(page, {
    name: page.words.room,
    link: matchesLink(page),
    isScreen,
    invites: !query.stream,
    element: html`<kostky-room ${online(page, 'room', query.room)} view="${isScreen ? 'screen' : 'player'}">
      ${loading(page)}
    </kostky-room>`,
  });
}

export const duelPage = (page: Page): Html =>
  stage(page, {
    name: page.words.duel,
    link: matchesLink(page),
    invites: true,
    element: html`<kostky-online ${online(page, 'duel')}>${loading(page)}</kostky-online>`,
  });

export const replayPage = (page: Page): Html =>
  stage(page, {
    name: page.words.replay,
    link: page.hasRooms ? matchesLink(page) : undefined,
    element: html`<kostky-replay server="${page.root}" locale="${page.language}" auto-play auto-focus review>
      ${loading(page)}
    </kostky-replay>`,
  });
