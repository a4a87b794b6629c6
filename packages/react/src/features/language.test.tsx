import 'fake-indexeddb/auto';
import { fireEvent } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Autoplay, Hint, Narration, Records, Saves, SettingsPanel, Sound } from '../index.ts';
import { en } from '../locales.ts';
import { openTab } from '../testing/tab.tsx';

/** A language in which each word is its own name in brackets, so that any other word stands out. */
const messages = Object.fromEntries(Object.keys(en).map((name) => [name, `«${name}»`]));

const KEY_NAMES = ['Enter', 'Esc', 'Shift', 'Control'];

function strayWords(): string[] {
  const labels = [...document.body.querySelectorAll('*')].flatMap((element) =>
    ['aria-label', 'aria-valuetext', 'title'].map((name) => element.getAttribute(name)),
  );
  const text = [document.body.innerHTML.replace(/<[^>]*>/g, ' '), ...labels].join(' ');
  const words = text.replace(/«.*?»|&\w+;/g, '').match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !KEY_NAMES.includes(word));
}

it("a site's own language reaches the game, its add-ons and a replay inside the records", async () => {
  const tab = openTab(
    <>
      <Autoplay />
      <Hint />
      <Narration />
      <Records />
      <Saves storageKey="language" />
      <SettingsPanel />
      <Sound />
    </>,
    { locale: 'de', messages, rules: 'modern' },
  );
  async function press(name: string) {
    fireEvent.click(
      await tab.page.findByRole('button', { name: new RegExp(`«${name}»`) }, { timeout: 20_000 }),
    );
    expect(strayWords()).toEqual([]);
  }

  expect(strayWords()).toEqual([]);
  await press('settings.title');
  await press('dialog.close');
  tab.play('start');
  expect(strayWords()).toEqual([]);
  tab.finish();
  await press('records.(title|button)');
  await press('records.recent');
  await press('records.watch');
  expect(document.body).toHaveTextContent('«replay.modern»');
});
