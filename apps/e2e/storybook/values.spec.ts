// Gives every story every value that its controls offer, in the stories' own frame, where a change is quick.
import { expect, isGuide, STAGE, STORIES, test } from '../testing/storybook.ts';

/** Whatever these are set to, a story still shows the moment that it is about, unless its tag `moves-on` says that this passes. */
const KEEPING = ['rules', 'mode', 'locale', 'theme', 'skin', 'ghost', 'patterns'];

async function tryValues(keeping: string[]): Promise<string[]> {
  const { id: storyId, argTypes, args, tags, parameters } = storyNow();
  const faults = [];

  function valuesOf({ name, control, options, table }) {
    if (!control || control.disable || table?.disable) return [];
    if (options) return /check|multi/.test(control.type) ? [options] : options;
    const ends = { boolean: [true, false], range: [control.min, control.max] }[control.type];
    // The panel's "Set …" buttons give these.
    const first = { object: [{}], text: [''], number: [0] }[control.type];
    return ends ?? (args[name] === undefined ? first : undefined) ?? [];
  }

  function moment() {
    const { status, driver, countdown } = document.querySelector<HTMLElement>('.kostky')?.dataset ?? {};
    const dialog = document.querySelector('dialog[open]') ? ' under a dialog' : '';
    return (driver === 'player' ? (countdown ? 'playing' : status) : driver) + dialog;
  }

  /** The controls change together: all to their first value, then all to their second, and so on. */
  async function inRounds(names, check) {
    const lists = names.map((name) => [name, valuesOf(argTypes[name])]).filter(([, values]) => values.length);
    for (let round = 0; lists.some(([, values]) => round < values.length); round++) {
      const updatedArgs = Object.fromEntries(
        lists.map(([name, values]) => [name, values[round % values.length]]),
      );
      await afterRender((channel) => channel.emit('updateStoryArgs', { storyId, updatedArgs }));
      const fault = errorOnShow() ?? (await check());
      if (fault) return faults.push(`${JSON.stringify(updatedArgs)}: ${fault}`);
    }
  }

  // A scene plays in an effect, and a dialog opens in the next.
  const settle = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  async function comesTrue(check) {
    for (let frames = 0; frames < 200 && !check(); frames++) await settle();
    return check();
  }

  await settle();
  if (parameters.scene?.includes('start') && !(await comesTrue(() => moment() !== 'ready')))
    faults.push('its scene did not play');
  const floor = document.querySelector('.kostky-board')?.getBoundingClientRect().bottom;
  if (floor > innerHeight) faults.push(`the board's floor is ${floor - innerHeight} px out of sight`);
  const before = moment();
  const names = Object.keys(argTypes);
  if (names.includes('variant') && valuesOf(argTypes.variant).length) {
    const looks = new Set();
    await inRounds(['variant'], () => void looks.add(document.querySelector('.kostky').innerHTML));
    if (looks.size < 2) faults.push('its variants are all the same');
  }
  await inRounds(
    names.filter((name) => keeping.includes(name)),
    async () => {
      if (tags.includes('moves-on')) return;
      return !(await comesTrue(() => moment() === before)) && `it was ${before}, and is ${moment()}`;
    },
  );
  await inRounds(
    names.filter((name) => !keeping.includes(name)),
    () => !document.querySelector('#storybook-root *') && 'it is blank',
  );
  return faults;
}

test.use({ viewport: STAGE });

test('every story fits, takes every value of its controls, and goes on showing what it is about', async ({
  storybook,
  problems,
}) => {
  const stories = STORIES.filter((story) => !isGuide(story));
  const preview = await storybook.open(stories[0].id, { alone: true });
  for (const { id } of stories) {
    await storybook.select(id);
    const faults = await preview.evaluate(tryValues, KEEPING);
    expect
      .soft(
        [...faults, ...problems.splice(0)].map((fault) => fault.split('\n')[0]),
        id,
      )
      .toEqual([]);
  }
});
