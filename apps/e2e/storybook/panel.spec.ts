// Works the Controls panel itself, on the first story of each component.
import { expect, isGuide, STORIES, test } from '../testing/storybook.ts';

const FIRST_STORIES = STORIES.filter(
  (story, index) => !isGuide(story) && story.title !== STORIES[index - 1]?.title,
);

/** In Storybook's own page: presses a row's "Set …" button if it has one, and then gives its control a new value. */
async function operate(row: HTMLElement) {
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

test('every control in the panel can be worked, and none breaks its story; the whole board shows beside it', async ({
  page,
  storybook,
  problems,
}) => {
  const preview = await storybook.open(FIRST_STORIES[0].id);
  const faults = [];
  let worked = 0;

  for (const { id } of FIRST_STORIES) {
    await storybook.select(id);
    await expect(page.locator(`[data-item-id="${id}"][data-selected=true]`)).toBeAttached();
    const board = preview.locator('.kostky-board').first();
    if (await board.count()) await expect.soft(board, `the board of ${id}`).toBeInViewport({ ratio: 0.995 });
    const names = await preview.evaluate(() =>
      Object.entries(storyNow().argTypes).flatMap(([name, { control, table }]) =>
        control && !control.disable && !table?.disable ? [name] : [],
      ),
    );
    for (const name of names) {
      await page
        .locator(`.docblock-argstable-body tr:has(> td:first-child > span:text-is("${name}"))`)
        .evaluate(operate);
      const error = await preview.evaluate(
        () => document.querySelector('.sb-show-errordisplay #error-message')?.textContent,
      );
      faults.push(...[error ?? [], problems.splice(0)].flat().map((fault) => `${id}, ${name}: ${fault}`));
      worked++;
      if (error) break;
    }
  }
  expect(faults).toEqual([]);
  expect(worked).toBeGreaterThan(150);
});
