// Runs one exercise at a time in a game, and judges the piece that the player locks.
import {
  createTurnReader,
  judgeTurn,
  type Advice,
  type Judgement,
  type Turn,
} from '@kostky/analysis/internal';
import { pieceCells } from '@kostky/rules/internal';
import { cleanUpAll, loadReplay, runInSlices, TRAINING, type Cleanup, type Request } from '@kostky/runtime';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TetrisAddon } from '../../../core.ts';
import type { GameStore } from '../../../core/store/state.ts';
import { formatBoard, gameOptions, type GameState, type Piece } from '../../../engine.ts';
import { rowsOf, withCells } from '../../training/parts/cells.ts';
import { coverSameCells, type Exercise } from './exercise.ts';

export type Grade = 'best' | 'good' | 'same' | 'worse';

export interface AttemptState {
  exercise?: Exercise;
  phase: 'idle' | 'playing' | 'checking' | Grade;
  /** Why the last try was not good enough. */
  advice?: Advice;
  showsAnswer: boolean;
}

export interface AttemptHost {
  /** `unaided` says that the answer was not shown. */
  onSolved?: (unaided: boolean) => void;
  /** Goes on from a solved exercise, or from none. */
  onNext: () => void;
}

export interface Attempt {
  store: StoreApi<AttemptState>;
  mount: () => Cleanup;
  open: (exercise: Exercise | undefined) => void;
  again: () => void;
  showAnswer: () => void;
}

export const isSolved = (phase: AttemptState['phase']): boolean => phase === 'best' || phase === 'good';

/** The game's own verdicts stand, though the position has lost its combo and its speed. */
function gradeOf({ own, better }: Exercise, piece: Piece, { verdict, advice }: Judgement): Grade {
  if (coverSameCells(piece, better)) return verdict === 'best' ? 'best' : 'good';
  if (coverSameCells(piece, own)) return 'same';
  return advice ? 'worse' : verdict === 'best' ? 'best' : 'good';
}

export function createAttempt(
  addon: TetrisAddon,
  { runtime, on }: GameStore,
  host: { readonly current: AttemptHost },
): Attempt {
  const store = createStore<AttemptState>(() => ({ phase: 'idle', showsAnswer: false }));
  const { getState: get, setState: set } = store;
  let readTurn: ((state: GameState) => Turn | undefined) | undefined;
  let stopJudging: Cleanup | undefined;

  function stop(): void {
    stopJudging?.();
    readTurn = undefined;
  }

  function again(): void {
    const loaded = loadReplay(get().exercise?.position ?? '');
    if (!loaded.ok) return;
    const { end, actionsTo } = loaded.value;
    stop();
    set({ phase: 'playing', advice: undefined });
    addon.load(end.state, actionsTo(end));
    addon.drive('player', { type: 'resume' });
    readTurn = createTurnReader(end.state);
  }

  function open(exercise: Exercise | undefined): void {
    stop();
    set({ exercise, phase: 'idle', advice: undefined, showsAnswer: false });
    if (exercise) return again();
    addon.setNextOptions({});
    addon.reset();
  }

  function judge(turn: Turn): void {
    const { piece } = turn.end.events.find((event) => event.type === 'lock')!;
    stop();
    set({ phase: 'checking' });
    // The piece stays on show where it locked, with no row cleared.
    const board = withCells(rowsOf(formatBoard(turn.start)), pieceCells(piece), piece.type).join('\n');
    addon.setNextOptions({ rules: gameOptions(turn.start).rules, setup: { board } });
    addon.reset();
    stopJudging = runInSlices(runtime, judgeTurn(turn), (judgement) => {
      const phase = gradeOf(get().exercise!, piece, judgement);
      set({ phase, advice: isSolved(phase) ? undefined : judgement.advice });
      if (isSolved(phase)) host.current.onSolved?.(!get().showsAnswer);
    });
  }

  function onAction(_: unknown, state: GameState): void {
    const turn = readTurn?.(state);
    if (turn) judge(turn);
    // A hold can bring a piece that has no room.
    else if (readTurn && state.outcome) again();
  }

  function onRequest(request: Request): void {
    const { phase } = get();
    if (phase === 'idle' || (isSolved(phase) && request !== 'restart')) host.current.onNext();
    else if (phase === 'playing' && request !== 'restart') runtime.begin();
    else if (phase !== 'checking') again();
  }

  return {
    store,
    mount: () =>
      cleanUpAll(runtime.setPolicy(TRAINING), on('request', onRequest), on('action', onAction), stop),
    open,
    again,
    showAnswer() {
      set({ showsAnswer: true });
      again();
    },
  };
}
