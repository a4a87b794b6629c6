import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it, vi } from 'vitest';
import { ROOT } from '../scripts/commands.js';
import { DIST } from './dist.js';
import { bareElement, ELEMENT_LIMIT } from './element.js';
import { siteProgram } from './program.js';

const { text, gzipped } = bareElement();

it(`the bare element stays within ${ELEMENT_LIMIT} bytes gzipped`, () => {
  expect(gzipped).toBeLessThanOrEqual(ELEMENT_LIMIT);
});

it('the bare element holds the game and its styles, and nothing of an add-on or another tag', () => {
  const marks = [
    'kostky-board',
    '.kostky-arena',
    'AudioContext',
    'indexedDB',
    '.kostky-dialog',
    'WebSocket',
    'v115',
  ];
  expect(marks.filter((mark) => text.includes(mark))).toEqual(['kostky-board', '.kostky-arena']);
});

it('the folder has the licences of the libraries in it', () => {
  const notices = readFileSync(join(DIST, 'element/LICENSES.md'), 'utf8');
  for (const name of ['preact', 'colyseus.js', 'tetris-fumen']) expect(notices).toContain(`## ${name} - `);
});

/** Each tag's props in React, and those of them that slots, events and other attributes stand for. */
const TAGS = {
  game: ["import('kostky').TetrisProps", ['header', 'onError', 'onEvent', 'onGameOver', 'store']],
  versus: ["import('kostky/versus').VersusProps", ['header', 'onError', 'onMatchOver']],
  online: ["import('kostky/online').OnlineVersusProps", ['header', 'onError', 'onMatchOver']],
  room: ["import('kostky/online').OnlineRoomProps", ['header', 'onError', 'onRoundOver']],
  ranking: ["import('kostky/leaderboard').RankingProps", []],
  replay: [
    "import('kostky').ReplayViewerProps & import('kostky/versus').MatchViewerProps",
    ['onPlayFromHere', 'record'],
  ],
  review: ["import('kostky/training').ReviewProps", ['onError']],
  puzzle: ["import('kostky/training').PuzzleProps", ['onError', 'onPuzzleChange', 'onSolved']],
  diagram: ["import('kostky/training').FumenProps", ['onError']],
};

const typesOf = (tag) => `
  import 'kostky/element';
  type Tag = HTMLElementTagNameMap['kostky-${tag}'];
  type Lacking = Exclude<keyof (${TAGS[tag][0]}), keyof Tag>;
  type Methods = { [Name in keyof Tag]-?: Tag[Name] extends Function ? Name : never }[keyof Tag];
  type OwnMethods = Exclude<Methods, keyof HTMLElement>;
  type OwnProperties = Exclude<keyof Tag, keyof HTMLElement | Methods>;`;

const { program, source } = siteProgram({
  ...Object.fromEntries(Object.keys(TAGS).map((tag) => [`${tag}.ts`, typesOf(tag)])),
  'events.ts': `
    import 'kostky/element';
    document.createElement('kostky-versus').addEventListener('kostky-matchover', ({ detail }) => detail.strength);
    document.createElement('kostky-online').addEventListener('kostky-matchover', ({ detail }) => detail.names[0]);
    document.createElement('kostky-room').addEventListener('kostky-roundover', ({ detail }) => detail.standings);
    document.createElement('kostky-replay').addEventListener('kostky-playfromhere', ({ detail }) => detail.board);
    document.createElement('kostky-puzzle').addEventListener('kostky-solved', ({ detail }) => detail.nothing);`,
});

function namesIn(tag, aliasName) {
  const alias = source(`${tag}.ts`).statements.find(({ name }) => name?.text === aliasName);
  const type = program.getTypeChecker().getTypeAtLocation(alias.name);
  return (type.types ?? [type]).flatMap(({ value }) => value ?? []).sort();
}

const defined = new Map();
vi.stubGlobal('HTMLElement', class {});
vi.stubGlobal('customElements', { get() {}, define: (name, element) => defined.set(name, element) });
await import(join(DIST, 'element/kostky-game.js'));
vi.unstubAllGlobals();

const kebab = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const page = readFileSync(join(ROOT, 'docs/element.md'), 'utf8');

describe.each(Object.keys(TAGS))('<kostky-%s>', (tag) => {
  const { observedAttributes } = defined.get(`kostky-${tag}`);

  it('has every prop of its component but those that something else stands for', () => {
    expect(namesIn(tag, 'Lacking')).toEqual(TAGS[tag][1]);
  });

  it('has an attribute for each property of its type, and no other', () => {
    // Every element has a title.
    const attributes = observedAttributes.filter((name) => name !== 'title');
    expect(attributes.sort()).toEqual(namesIn(tag, 'OwnProperties').map(kebab).sort());
  });

  it('has its attributes and methods named in the docs', () => {
    const names = [...observedAttributes, ...namesIn(tag, 'OwnMethods')];
    expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
  });
});

it("an event's detail has a type", () => {
  const errors = program.getSemanticDiagnostics(source('events.ts'));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([
    expect.stringContaining("'nothing' does not exist"),
  ]);
});
