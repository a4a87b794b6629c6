import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { underTest } from '../../testing/story-checks.ts';
import { choice, gameArgTypes, range } from '../../testing/story-controls.ts';
import { ExamplePage, type Example } from '../ExamplePage.tsx';
import { Printout } from '../Printout.tsx';
import { askTheBot } from './bot.ts';
import botCode from './bot.ts?raw';
import { finesse } from './finesse.ts';
import finesseCode from './finesse.ts?raw';
import { share } from './fumen.ts';
import fumenCode from './fumen.ts?raw';
import { attack } from './garbage.ts';
import garbageCode from './garbage.ts?raw';
import { look } from './look.ts';
import lookCode from './look.ts?raw';
import { playMatch } from './match.ts';
import matchCode from './match.ts?raw';
import { ownRules } from './own-rules.ts';
import ownRulesCode from './own-rules.ts?raw';
import { play } from './play.ts';
import playCode from './play.ts?raw';
import { replay } from './replay.ts';
import replayCode from './replay.ts?raw';
import { review } from './review.ts';
import reviewCode from './review.ts?raw';
import { solve } from './solve.ts';
import solveCode from './solve.ts?raw';

// The stories bear the names of their functions, so that the search finds them.
const meta: Meta = { title: 'Engine', parameters: { layout: 'fullscreen' } };
export default meta;

type Story<Run extends (args: never) => object> = StoryObj<Parameters<Run>[0]>;

const page = <Args,>(run: (args: Args) => object, example: Example) =>
  function EnginePage(args: Args): ReactElement {
    return (
      <ExamplePage {...example}>
        <Printout values={run(args)} />
      </ExamplePage>
    );
  };

const prints =
  (expected: Record<string, RegExp>) =>
  async ({ canvas }: Pick<StoryContext, 'canvas'>): Promise<void> => {
    for (const [name, text] of Object.entries(expected))
      await expect(canvas.getByText(name, { selector: 'dt' }).nextSibling).toHaveTextContent(text);
  };

export const Game: Story<typeof play> = {
  name: 'createGame, reduce, formatBoard',
  render: page(play, {
    title: 'A game without React',
    lead: 'The engine is pure functions, with no DOM and no clock. A state and an action give the next state, so a seed and its moves always give the same game.',
    file: 'play.ts',
    code: playCode,
  }),
  args: { rules: 'classic', seed: '1', move: 'left', pieces: 5 },
  argTypes: { rules: gameArgTypes.rules, move: choice('left', 'right', 'rotateCw'), pieces: range(0, 20) },
  play: underTest(prints({ formatBoard: /^[^A-Z]*([A-Z][^A-Z]*){20}$/, status: /playing/ })),
};

export const Selectors: Story<typeof look> = {
  name: 'activePiece, activeCells, ghostCells, nextPieces, heldPiece, cellAt, msUntilNextStep',
  render: page(look, {
    title: 'Reading a game',
    lead: 'Selectors give all that you need to draw a game yourself. x runs right from 0 to 9, and y down from 0 to 19.',
    file: 'look.ts',
    code: lookCode,
  }),
  args: { hold: true, ms: 2500, x: 0 },
  argTypes: { ms: range(0, 10_000, 250), x: range(0, 9) },
  play: underTest(prints({ activePiece: /"I"/, heldPiece: /^T$/, cellAt: /^J$/, msUntilNextStep: /^500$/ })),
};

export const Rules: Story<typeof ownRules> = {
  name: 'classic, simple, modern, gameOptions, goalLeft, rankedBy',
  render: page(ownRules, {
    title: 'Rules and modes',
    lead: 'A rule set is plain data: start from one of the three, and change what you like. The mode sets the goal, and whether score or time wins.',
    file: 'own-rules.ts',
    code: ownRulesCode,
  }),
  args: { base: 'modern', previews: 3, mode: 'sprint' },
  argTypes: { base: gameArgTypes.rules, previews: range(0, 6), mode: gameArgTypes.mode },
  play: underTest(prints({ goalLeft: /lines: 40/, rankedBy: /time/, gameOptions: /previews: 3/ })),
};

export const Replays: Story<typeof replay> = {
  name: 'createReplay, findReplay, parseReplay, verifyReplay',
  render: page(replay, {
    title: 'Replays',
    lead: 'A replay holds moves and no score, so a server plays it to learn the result. Change one seed, or cut the text off, to see a refusal.',
    file: 'replay.ts',
    code: replayCode,
  }),
  args: { seed: 'monday', expectedSeed: 'monday', cutOff: false },
  play: underTest(
    prints({ findReplay: /^K\d\./, verifyReplay: /ok: true.*pieces: 1/, parseReplay: /hardDrop/ }),
  ),
};

export const Bot: Story<typeof askTheBot> = {
  name: 'suggestMoves, createBot',
  render: page(askTheBot, {
    title: 'The bot',
    lead: 'suggestMoves gives the moves for one piece at once. createBot is the same bot in small steps, for a page that must go on drawing.',
    file: 'bot.ts',
    code: botCode,
  }),
  args: { strength: 3, pieces: 12 },
  argTypes: { strength: range(1, 10), pieces: range(0, 16) },
  play: underTest(prints({ lines: /^[1-4]$/, nextMoves: /"hardDrop" ]$/ })),
};

export const Finesse: Story<typeof finesse> = {
  name: 'fewestPresses',
  render: page(finesse, {
    title: 'Finesse',
    lead: 'The fewest presses that take a new piece to its place. wallLeft and wallRight stand for a key that is kept down.',
    file: 'finesse.ts',
    code: finesseCode,
  }),
  args: { type: 'T', rotation: 2, x: 0, halfTurn: true },
  argTypes: { type: choice(...'IJLOSTZ'), rotation: range(0, 3), x: range(0, 6) },
  play: underTest(prints({ fewestPresses: /^\[ ("(wallLeft|rotate180)",? ){2}]$/ })),
};

export const Review: Story<typeof review> = {
  name: 'reviewGame',
  render: page(review, {
    title: 'The review of a game',
    lead: 'A verdict for each piece of a replay, and for a bad one the moves to a better place.',
    file: 'review.ts',
    code: reviewCode,
  }),
  args: { rules: 'classic', seed: 1, pieces: 4 },
  argTypes: { rules: choice('classic', 'simple', 'modern'), seed: range(0, 20), pieces: range(0, 10) },
  play: underTest(prints({ pieces: /mistake|blunder/ })),
};

export const Solver: Story<typeof solve> = {
  name: 'findPerfectClear, solveInSteps',
  render: page(solve, {
    title: 'The solver',
    lead: 'Each gives the moves for every piece, or null if there is no way. The first empties the board; the second takes any goal.',
    file: 'solve.ts',
    code: solveCode,
  }),
  args: { queue: 'ILTO', lines: 2 },
  argTypes: { queue: choice('ILTO', 'TJSI', 'OOOO'), lines: range(1, 4) },
  play: underTest(prints({ findPerfectClear: /(hardDrop.*){3}/, solveInSteps: /hardDrop/ })),
};

export const Match: Story<typeof playMatch> = {
  name: 'createMatch, reduceMatch, createMatchRecord, verifyMatch',
  render: page(playMatch, {
    title: 'A match',
    lead: 'A match is a reducer over two games, and its record can be checked like a replay. Here the careless player drops every piece where it appears.',
    file: 'match.ts',
    code: matchCode,
  }),
  args: { firstTo: 2, careless: 1 },
  argTypes: { firstTo: range(1, 4), careless: range(0, 1) },
  play: underTest(prints({ wins: /^\[ 2, 0 ]$/, verifiedWinner: /^0$/ })),
};

export const Garbage: Story<typeof attack> = {
  name: 'garbageDue, incomingRows, incomingBatches',
  render: page(attack, {
    title: 'Garbage over a network',
    lead: 'Player 0 clears some rows. With separate clocks the attack is due until you deliver it, and then waits under the other board.',
    file: 'garbage.ts',
    code: garbageCode,
  }),
  args: { rows: 4, delivered: true },
  argTypes: { rows: range(1, 4) },
  play: underTest(prints({ garbageDue: /^\[]$/, incomingRows: /^4$/, incomingBatches: /rows: 4/ })),
};

export const Fumen: Story<typeof share> = {
  name: 'parseBoard, writeFumen, readFumen',
  render: page(share, {
    title: 'Boards as text',
    lead: 'Type a board: ten cells a row, each a dot, a piece’s letter or G. Fumen is the text in which players trade boards.',
    file: 'fumen.ts',
    code: fumenCode,
  }),
  args: { board: 'LLL.....SS\nLOO....SST\nJOO...ZZTT\nJJJ....ZZT', comment: 'An opener' },
  play: underTest(prints({ writeFumen: /^v115@/, readFumen: /JJJ\.{4}ZZT.*An opener/ })),
};
