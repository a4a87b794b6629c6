import { html } from 'hono/html';
import type { Board } from '../../config.ts';
import type { BoardState } from '../../leaderboard/board-state.ts';
import type { Entry } from '../../leaderboard/listing.ts';
import { LANGUAGES, WORDS } from '../words/languages.ts';
import { boardGoal, boardTitle, entryResult } from './board-text.ts';
import { frame, sharingNote, type Html, type Page } from './page.ts';
import { iconLink, picture } from './pictures.ts';

export interface BoardSummary {
  board: Board;
  state: BoardState;
  /** It gets a row of its own. */
  isFeatured: boolean;
  leaders: Entry[];
}

/** The script writes the time in the visitor's zone. */
const deadline = (label: string, time: number | undefined): Html | undefined =>
  time === undefined
    ? undefined
    : html`<p class="deadline">${label} <time datetime="${new Date(time).toISOString()}"></time></p>`;

function boardCard(page: Page, { board, state, isFeatured, leaders }: BoardSummary): Html {
  const { words, link } = page;
  const path = `board/${board.name}`;
  const rows = leaders.map(
    (entry) =>
      html`<li>
        <span class="place" data-place="${entry.rank}">${entry.rank}</span>
        <bdi translate="no">${entry.name || words.unnamed}</bdi>
        <b>${entryResult(page, board, entry)}</b>
      </li>`,
  );
  return html`<li class="card board ${isFeatured && 'featured'}">
    <h3>${boardTitle(page, board)}</h3>
    <p>${boardGoal(page, board)}</p>
    ${deadline(words.deadlines[state], state === 'notOpen' ? board.opensAt : board.closesAt)}
    ${
      rows.length > 0 &&
      html`<ol class="leaders">
        ${rows}
      </ol>`
    }
    ${rows.length === 0 && state === 'open' && html`<p class="nobody">${words.nobody}</p>`}
    <div class="buttons">
      ${state === 'open' && html`<a class="button primary" href="${link(path)}">${words.play}</a>`}
      ${iconLink('screen', words.ranking, link(`${path}/screen`))}
    </div>
  </li>`;
}

const roomCards = ({ words, link, root, chosenLanguage }: Page): Html =>
  html`<div class="together">
    <section class="card feature">
      ${picture('room')}
      <h2>${words.room}</h2>
      <p>${words.roomText}</p>
      <div class="buttons">
        <form action="${root}room">
          <input
            name="room"
            aria-label="${words.code}"
            placeholder="${words.code}"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
          />
          ${chosenLanguage && html`<input type="hidden" name="lang" value="${chosenLanguage}" />`}
          <button class="button primary">${words.join}</button>
        </form>
        <a class="button" href="${link('room')}">${words.makeRoom}</a>
      </div>
    </section>
    <section class="card feature">
      ${picture('duel')}
      <h2>${words.duel}</h2>
      <p>${words.duelText}</p>
      <div class="buttons">
        <a class="button primary" href="${link('duel')}">${words.play}</a>
        ${iconLink('screen', words.ranking, link('ladder'))}
      </div>
    </section>
  </div>`;

export function startPage(page: Page, summaries: BoardSummary[]): Html {
  const { words, root, sharing } = page;
  const cards = summaries.map((summary) => boardCard(page, summary));
  const languages = LANGUAGES.map(
    (language) =>
      html`<a
        href="${root}?lang=${language}"
        lang="${language}"
        aria-current="${`${language === page.language}`}"
      >
        ${WORDS[language].language}
      </a>`,
  );
  const body = html`<header class="hero">
      <img src="${root}assets/logo" alt="" />
      <h1><bdi translate="no">${page.title}</bdi></h1>
      ${sharingNote(page)}
      ${sharing.networkUrl && html`<p class="note" data-local-only hidden>${words.onPhones} <code>${sharing.networkUrl}</code></p>`}
    </header>
    <main>
      ${page.hasRooms && roomCards(page)}
      ${
        cards.length > 0 &&
        html`<h2>${words.boards}</h2>
          <ul class="boards">
            ${cards}
          </ul>`
      }
    </main>
    <footer>
      <nav aria-label="${words.more}">
        ${page.hasRooms && html`<a href="${page.link('matches')}">${words.matches}</a>`}
        <a href="${page.link('owner/')}">${words.owner}</a>
      </nav>
      <nav aria-label="${words.languages}">${languages}</nav>
    </footer>`;
  return frame(page, { kind: 'menu', body });
}
