import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';

const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";

/** A real server with plain pages that have the built script and nothing else, under a strict policy. */
export async function startTagSite() {
  const folder = mkdtempSync(join(tmpdir(), 'kostky-tags-'));
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  cpSync(join(ROOT, 'packages/react/dist/element'), join(folder, 'site/kostky'), { recursive: true });
  write('site/index.html', '');
  write(
    'config.json',
    JSON.stringify({ data: 'data', static: 'site', online: { firstTo: 1 }, limits: { cpuPercent: 100 } }),
  );
  const server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), [
    '--config',
    join(folder, 'config.json'),
  ]);
  let pages = 0;

  return {
    url: server.url,
    /** Opens a new page with `body` in its `<main>`. `after` follows the path. */
    async open(page: Page, body: string, after = '') {
      const name = `${++pages}.html`;
      write(
        `site/${name}`,
        `<!doctype html><html lang="cs"><meta charset="utf-8"><title>Tags</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <link rel="icon" href="kostky/LICENSES.md">
        <script type="module" src="kostky/kostky-game.js"></script>
        <main>${body}</main><aside></aside>`,
      );
      await page.goto(`${server.url}/${name}${after}`);
    },
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Gathers the `detail` of each such event that reaches the document. */
export async function listenFor(page: Page, type: string) {
  const details = await page.evaluateHandle((type) => {
    const details: unknown[] = [];
    document.addEventListener(type, (event) => details.push((event as CustomEvent).detail));
    return details;
  }, type);
  return () => details.jsonValue();
}

/** The names of the element's files that the page has loaded, without their hashes. */
export const scriptsOf = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /\/([\w-]+)-[\w-]{8}\.js/.exec(name)?.[1] ?? []),
  );

export const moveAside = (page: Page, tag: string): Promise<void> =>
  page.locator(tag).evaluate((element) => document.querySelector('aside')!.append(element));
