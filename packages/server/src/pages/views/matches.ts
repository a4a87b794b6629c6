import { html } from 'hono/html';
import { bar, frame, type Html, type Page } from './page.ts';

/** The script fills it, since only the browser knows who the player is. */
export function matchesPage(page: Page): Html {
  const { words, link } = page;
  const body = html`${bar(page, words.matches)}
    <main id="matches" data-formats="${JSON.stringify(words.formats)}" data-unnamed="${words.unnamed}">
      <ul class="matches"></ul>
      <button class="button" hidden>${words.older}</button>
      <div class="card message" data-when="empty" hidden>
        <p>${words.noMatches}</p>
        <a class="button primary" href="${link('duel')}">${words.duel}</a>
      </div>
      <p class="card message" role="alert" data-when="failed" hidden>${words.unavailable}</p>
      <template>
        <li>
          <a class="card" href="${link('replay')}">
            <span class="place"></span><strong></strong><time></time
            ><span class="names" translate="no"></span>
          </a>
        </li>
      </template>
    </main>`;
  return frame(page, { name: words.matches, kind: 'menu', body });
}
