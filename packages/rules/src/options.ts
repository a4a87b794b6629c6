// Reads options, and checks those that a site may take from a URL or a form. strict-options.ts checks the rest.
import { mustBe, oneOf, whole } from './check.ts';
import { MODE_NAMES } from './modes.ts';
import { cleanCells } from './notation.ts';
import { builtInName, RULES, RULES_NAMES, type Rules } from './rules.ts';
import type { GameOptions, ResolvedOptions, Setup } from './types.ts';

export const readSeed = (seed: number | string): number | string =>
  (typeof seed === 'string' ? seed.length <= 256 : Number.isFinite(seed))
    ? seed === 0
      ? 0 // −0 would not survive JSON.
      : seed
    : mustBe('options.seed', 'a number or at most 256 characters', seed);

/** Leaves out whatever holds its default, so that equal positions give equal JSON. */
function readSetup({ board = '', queue = '', active, lines }: Setup): { setup?: Setup } {
  const cells = cleanCells(`${board}`);
  if (!/^([.IJLOSTZG]{10}){0,20}$/.test(cells)) mustBe('options.setup.board', 'at most 20 rows of 10', board);
  const letters = typeof queue === 'string' ? queue.replace(/[\s,]/g, '') : '?';
  if (!/^[IJLOSTZ]{0,1000}$/i.test(letters)) mustBe('options.setup.queue', 'at most 1000 of IJLOSTZ', queue);
  const fields = Object.entries({
    board: cells
      .replace(/^(\.{10})+/, '')
      .match(/.{10}/g)
      ?.join('\n'),
    queue: letters.toUpperCase(),
    active,
    lines,
  }).filter(([, value]) => value);
  return fields.length ? { setup: Object.fromEntries(fields) } : {};
}

export function readOptions({
  rules = 'classic',
  mode = 'endless',
  seed = 0,
  startLevel = 1,
  gravity = true,
  setup,
}: GameOptions = {}): ResolvedOptions {
  const name =
    rules === Object(rules) ? builtInName(rules as Rules) : oneOf(RULES_NAMES)(rules, 'options.rules');
  return {
    rules: name ? RULES[name] : (rules as Rules),
    mode: oneOf(MODE_NAMES)(mode, 'options.mode'),
    seed: readSeed(seed),
    startLevel: whole(1, 20)(startLevel, 'options.startLevel'),
    gravity,
    ...(setup && readSetup(setup)),
  };
}
