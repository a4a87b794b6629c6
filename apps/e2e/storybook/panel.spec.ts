// Works the Controls panel itself. That is slow, so a control that several components share is worked on the first.
import { expect, isGuide, STORIES, test } from '../testing/storybook.ts';

const FIRST_STORIES = STORIES.filter(
  (story, index) => !isGuide(story) && story.title !== STORIES[index - 1]?.title,
);

/** In Storybook's own page: presses a row's "Set …" button if it has one, and then gives its control a new value. */
async function operate(label: HTMLElement) {
  const row = label.closest('tr')!;
  const preview = document.querySelector('iframe')!.contentWindow!;
  const change = (act) => preview.afterRender(act);
  function enter(field, value) {
    // React listens behind the element's own setter.
    Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
    field.dispatchEvent(new Event(field.options ? 'change' : 'input', { bubbles: true }));
  }

  const setter = row.querySelector<HTMLElement>('button[id^=set-]');
  if (setter) await change(() => setter.click());
  const find = () => row.querySelector<HTMLInputElement>('input:not([type=radio]:checked), select, textarea');
  if (!setter && !find()) row.querySelector<HTMLElement>('[aria-label$="as JSON"]')!.click();
  while (!find()) await new Promise(requestAnimationFrame);

  const field = find()!;
  await change(() => {
    if (['checkbox', 'radio'].includes(field.type)) field.click();
    else if (field.options) enter(field, [...field.options].findLast((it) => !it.selected).value);
    else if (field.type === 'range') enter(field, field.value === field.max ? field.min : field.max);
    else if (field.type === 'number') enter(field, Number(field.value) + 1);
    else if (!field.labels[0].textContent.endsWith('as JSON')) enter(field, `${field.value}1`);
    // No value suits every object, so this one is handed back as it is.
    else field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
  });
}

test('every control in the panel changes its story’s argument, and none breaks the story', async ({
  page,
  storybook,
  problems,
}) => {
  const preview = await storybook.open(FIRST_STORIES[0].id, { sidebar: false });
  const worked = new Set<string>();

  for (const { id } of FIRST_STORIES) {
    const controls = await preview.evaluate(async (storyId) => {
      const { argTypes } = await __STORYBOOK_PREVIEW__.loadStory({ storyId });
      return Object.values(argTypes).flatMap(({ name, control, options, table }) =>
        control && !control.disable && !table?.disable ? [{ name, control, options }] : [],
      );
    }, id);
    // Any other `server` than the story's stand-in would be called over the network.
    const fresh = controls.filter(
      (control) => control.name !== 'server' && !worked.has(JSON.stringify(control)),
    );
    if (!fresh.length) continue;
    await storybook.select(id);
    await page.waitForURL((url) => url.searchParams.get('path') === `/story/${id}`);

    for (const control of fresh) {
      worked.add(JSON.stringify(control));
      const argOf = () => preview.evaluate((name) => JSON.stringify(storyNow().args[name]), control.name);
      const before = await argOf();
      await page
        .locator(`.docblock-argstable-body td:first-child > span:text-is("${control.name}")`)
        .evaluate(operate);
      if (control.control.type !== 'object')
        expect.soft(await argOf(), `${id}, ${control.name}`).not.toBe(before);
      const error = await preview.evaluate(() => errorOnShow());
      expect.soft([error ?? [], problems.splice(0)].flat(), `${id}, ${control.name}`).toEqual([]);
    }
  }
  expect(worked.size).toBeGreaterThan(40);
});
