// What "Show code" gives is compiled and rendered, as by a site that pastes it.
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { sourceAlias } from '../../../packages/tooling/source-alias.ts';
import { ENTRIES, expect, test } from '../testing/storybook.ts';

const DOCS = ENTRIES.filter(({ type }) => type === 'docs');
const nameOf = ({ title }) => title.split('/').at(-1);

/** Runs a module against the library's sources, and gives its exports. It can import each of `files` by its name. */
async function run(contents: string, files: Record<string, string> = {}) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'tsx', resolveDir: ROOT },
    bundle: true,
    write: false,
    platform: 'node',
    jsx: 'automatic',
    loader: { '.css': 'empty' },
    external: ['colyseus.js'],
    plugins: [
      {
        name: 'pasted',
        setup({ onResolve, onLoad }) {
          for (const { find, replacement } of sourceAlias)
            onResolve({ filter: find }, () => ({ path: replacement }));
          onResolve({ filter: /--docs$/ }, ({ path }) => ({ path, namespace: 'pasted' }));
          onLoad({ filter: /./, namespace: 'pasted' }, ({ path }) => ({
            contents: files[path],
            loader: 'tsx',
            resolveDir: ROOT,
          }));
        },
      },
    ],
  });
  const module = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

test('every public component has a Docs page', async () => {
  const entries = ['kostky', 'kostky/versus', 'kostky/training', 'kostky/online', 'kostky/leaderboard'];
  const exported = await run(entries.map((entry) => `export * from '${entry}';`).join('\n'));
  const components = Object.keys(exported).filter((name) => /^[A-Z]/.test(name));
  expect(DOCS.map(nameOf).sort()).toEqual(components.sort());
});

test('"Show code" gives a file that runs, and follows the controls', async ({ page, storybook }) => {
  await storybook.open('tetris--ready', { alone: true });
  const code = page.locator('.sbdocs-preview pre.prismjs');
  async function showCode(entry) {
    await storybook.emit('setCurrentStory', { storyId: entry.id, viewMode: 'docs' });
    await expect(page.locator('.sbdocs-title')).toHaveText(nameOf(entry));
    await page.getByText('Show code').dispatchEvent('click');
    await expect(code).toContainText(RegExp(`^import .*<${nameOf(entry)}\\b`, 's'));
    return code.innerText();
  }

  const files = {};
  for (const entry of DOCS) {
    files[entry.id] = await showCode(entry);
    expect(files[entry.id], entry.id).not.toMatch(
      /<(?![ap]\b|h\d)[\w$]{1,2}\s|<\w+\$\d|No Display Name|\bstore=/,
    );
  }
  for (const [title, storyId] of [
    ['Tetris', 'tetris--ready'],
    ['Board', 'parts-board--default'],
  ]) {
    await showCode({ title, id: storyId.replace(/--.*/, '--docs') });
    await storybook.emit('updateStoryArgs', { storyId, updatedArgs: { skin: 'neonSkin' } });
    await expect(code).toContainText('skin={neonSkin}');
    files[`${title}-in-neon--docs`] = await code.innerText();
  }

  const ids = Object.keys(files);
  const { render } = await run(
    `import { renderToString } from 'react-dom/server';
    ${ids.map((id, index) => `import Game${index} from '${id}';`).join('\n')}
    const games = [${ids.map((_, index) => `<Game${index} />`).join()}];
    export const render = (index) => renderToString(games[index]);`,
    files,
  );
  for (const [index, id] of ids.entries())
    await test.step(id, () => expect(render(index), files[id]).toMatch(/class="kostky/));
});
