import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeSurface, SURFACE_FILE, undocumented } from './surface.js';

it('has the public surface that the report lists', () => {
  expect(describeSurface(), 'If the change is meant, run `npm run surface`').toBe(
    readFileSync(SURFACE_FILE, 'utf8'),
  );
});

it('has JSDoc on every export and prop', () => {
  expect(undocumented()).toEqual([]);
});
