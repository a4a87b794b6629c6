import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as stories from '../Tutorial.stories.tsx';
import { lessons } from './index.ts';

const ROOT = join(import.meta.dirname, '../../../..');
const STEPS = join(import.meta.dirname, '../steps');
/** As many lines of code as a window 720 px high shows at once. */
const SCREENFUL = 42;

it('has fourteen stories, one for each lesson', () => {
  const { default: meta, ...steps } = stories;
  expect(meta.title).toBe('Tutorial');
  expect(Object.keys(steps)).toHaveLength(14);
  lessons.forEach(({ title }, index) => {
    const step = index + 1;
    expect(steps).toHaveProperty(`Step${step}`, { name: `${step}. ${title}`, args: { step } });
  });
});

describe.each(lessons.map((lesson, index) => ({ ...lesson, step: index + 1 })))(
  'step $step',
  ({ step, sections, inKostky }) => {
    const files = sections.flatMap((section) => Object.entries(section.files));

    it('shows every one of its files, whole, each under a screenful', () => {
      const onDisk = readdirSync(STEPS).filter((name) => parseInt(name, 10) === step);
      expect(files.map(([name]) => name).sort()).toEqual(onDisk.sort());
      for (const [name, code] of files) {
        expect(code).toBe(readFileSync(join(STEPS, name), 'utf8'));
        expect(code.trim().split('\n').length).toBeLessThanOrEqual(SCREENFUL);
      }
    });

    it('runs the code that it shows', async () => {
      for (const { files, run } of sections) {
        const modules = await Promise.all(Object.keys(files).map((name) => import(join(STEPS, name))));
        expect(modules.map((module) => module.run)).toContain(run);
      }
    });

    it('points to a function that exists', () => {
      const source = readFileSync(join(ROOT, inKostky.file), 'utf8');
      expect(
        new RegExp(`(function|const) ${inKostky.name}\\b`).test(source),
        `${inKostky.file} no longer has ${inKostky.name}: update the lesson`,
      ).toBe(true);
    });
  },
);
