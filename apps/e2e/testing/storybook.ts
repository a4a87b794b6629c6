import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame } from '@playwright/test';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { serveFolder } from './serve.js';
import { test as base, expect } from './test.ts';

const BUILT = join(ROOT, 'storybook-static');

/** Storybook warns of its own toolbar, and of a text such as a replay that it will not put in its address. */
const OWN_WARNINGS = /on 'PopoverProvider'|Omitted potentially unsafe URL args/;

type Entry = { id: string; title: string; name: string; type: 'story' | 'docs' };

/** Every page of the built Storybook. */
export const ENTRIES: Entry[] = Object.values(
  JSON.parse(readFileSync(join(BUILT, 'index.json'), 'utf8')).entries,
);
export const STORIES = ENTRIES.filter(({ type }) => type === 'story');

/** What Storybook leaves for a story on a screen of 1280 × 720. */
export const STAGE = { width: 700, height: 680 };

/** The pages that are for reading, and have no controls. */
export const isGuide = ({ title }: Entry) => ['Welcome', 'Recipes', 'Tutorial'].includes(title);

/** Runs in every frame. `afterRender(act)` does something, and waits until the story has rendered anew. */
function addHelpers() {
  window.afterRender = (act) =>
    new Promise((resolve, reject) => {
      const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
      const timer = setTimeout(() => reject(new Error(`Nothing rendered after ${act}`)), 30_000);
      let hasBegun = false;
      channel.on('storyRenderPhaseChanged', function follow({ newPhase }) {
        if (newPhase === 'loading') hasBegun = true;
        // An earlier render may finish meanwhile, and one that fails never completes.
        const hasFailed = newPhase === 'finished' && errorOnShow();
        if (!hasBegun || !(newPhase === 'completing' || hasFailed)) return;
        channel.off('storyRenderPhaseChanged', follow);
        clearTimeout(timer);
        setTimeout(resolve);
      });
      act(channel);
    });
  window.errorOnShow = () =>
    document.querySelector('.sb-show-errordisplay #error-message, .story-refusal')?.textContent;
  window.storyNow = () => {
    const preview = window.__STORYBOOK_PREVIEW__;
    const { story } = preview.currentRender;
    return { ...story, args: preview.storyStoreValue.args.get(story.id) };
  };
}

interface Storybook {
  /** Loads Storybook on a story, or with `alone` only the frame that holds the stories. */
  open: (id: string, options?: { alone?: boolean; sidebar?: boolean; args?: string }) => Promise<Frame>;
  /** Goes to a story with no reload, as the sidebar does. */
  select: (id: string) => Promise<void>;
  /** Sends a message on Storybook's channel. */
  emit: (event: string, payload: object) => Promise<void>;
}

export const test = base.extend<{ storybook: Storybook }>({
  storybook: async ({ page, context, problems }, use) => {
    const site = await serveFolder(BUILT);
    context.on('console', () => OWN_WARNINGS.test(problems.at(-1) ?? '') && problems.pop());
    await context.addInitScript(addHelpers);
    // `problems` reports such a request. This keeps it from being sent.
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await context.routeWebSocket(/./, (socket) => problems.push(`socket: ${socket.url()}`));
    let preview: Frame;
    await use({
      async open(id, { alone, sidebar = true, args } = {}) {
        // The stage `stories` runs axe; here it would run again after each control.
        const query = `globals=a11y.manual:!true${sidebar ? '' : '&nav=0'}${args ? `&args=${args}` : ''}`;
        await page.goto(site.url + (alone ? `iframe.html?id=${id}&${query}` : `?path=/story/${id}&${query}`));
        preview = alone
          ? page.mainFrame()
          : (await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame())!;
        await preview.waitForFunction(
          () => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished',
        );
        return preview;
      },
      emit: (...message) =>
        preview.evaluate((message) => __STORYBOOK_ADDONS_CHANNEL__.emit(...message), message),
      select: (storyId) =>
        preview.evaluate(async (storyId) => {
          if (storyNow().id === storyId) return;
          // Storybook reloads a frame that it has to leave in the middle of a render.
          while (__STORYBOOK_PREVIEW__.currentRender.isPending())
            await new Promise((resolve) => setTimeout(resolve));
          // Storybook writes changed args into its address when it is idle, which would undo a move made before that.
          if (parent !== window)
            await new Promise((resolve) => parent.requestIdleCallback(resolve, { timeout: 2000 }));
          const event = parent === window ? 'setCurrentStory' : 'selectStory';
          await afterRender((channel) => channel.emit(event, { storyId, viewMode: 'story' }));
        }, storyId),
    });
    await site.close();
  },
});

export { expect };
