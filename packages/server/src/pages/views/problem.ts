import { html } from 'hono/html';
import { bar, frame, type Html, type Page } from './page.ts';

export function problemPage(page: Page, problem: 'missing' | 'unavailable'): Html {
  const { words } = page;
  const body = html`${bar(page, words.problem)}
    <main>
      <div class="card message">
        <p>${words[problem]}</p>
        <a class="button primary" href="${page.link('')}">${words.home}</a>
      </div>
    </main>`;
  return frame(page, { name: words.problem, kind: 'menu', body });
}
