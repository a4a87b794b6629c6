// Runs one position at a time in a game: judges each lock, takes pieces back, advises, and shows a solution.
import {
  addBot,
  cleanUpAll,
  runInSlices,
  teachingPace,
  TRAINING,
  type Cleanup,
  type Request,
} from '@kostky/runtime';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TetrisAddon, TetrisControls } from '../../../core.ts';
import type { GameStore } from '../../../core/store/state.ts';
import {
  formatBoard,
  gameOptions,
  reduce,
  type Action,
  type GameState,
  type Move,
  type PuzzleGoal,
  type Setup,
} from '../../../engine.ts';
import { adviceFor, findPlainWay, findWay } from './advice.ts';
import { judgeLock } from './judge.ts';
import { piecesToCome, type Position } from './position.ts';
import { isFailure, UNOPENED, type Phase, type TrainerState } from './state.ts';

/** The start of one piece. */
interface Mark {
  state: GameState;
  goal: PuzzleGoal;
  actions: number;
}

export interface TrainerCallbacks {
  /** Whether a try ends as soon as the goal is out of reach. */
  watchesReach?: boolean;
  onEnd: (state: TrainerState) => void;
  /** Goes on from a solved position, or from none. */
  onNext: () => void;
}

export interface Trainer {
  store: StoreApi<TrainerState>;
  /** Returns the cleanup. */
  mount: () => () => void;
  open: (position: Position | null, begins?: boolean) => void;
  retry: () => void;
  takeBack: () => void;
  hint: () => void;
  showSolution: () => void;
}

export function createTrainer(
  addon: TetrisAddon,
  controls: TetrisControls,
  { runtime, index: gameIndex, on }: GameStore,
  host: { current: TrainerCallbacks },
): Trainer {
  const store = createStore<TrainerState>(() => UNOPENED);
  const { getState: get, setState: set } = store;
  let marks: Mark[] = [];
  let actions: Action[] = [];
  /** How many of the marks are known to be within reach of the goal. */
  let goodMarks = 1;
  let last: GameState;
  let stopHelping: (() => void) | undefined;
  let stopWatching: (() => void) | undefined;

  function stopWork(): void {
    stopHelping?.();
    stopWatching?.();
  }

  /** Shows a ready game. It is given as options, from which the provider makes it anew whenever its effects run. */
  function stand(setup?: Setup): void {
    addon.setNextOptions({ setup });
    addon.reset();
  }

  function goTo(index: number, phase: 'playing' | 'showing'): void {
    const { state, goal, actions: count } = marks[index]!;
    const driver = phase === 'playing' ? 'player' : 'bot';
    stopWork();
    marks = marks.slice(0, index + 1);
    actions = actions.slice(0, count);
    goodMarks = Math.min(goodMarks, marks.length);
    last = state;
    set({ phase, goal, hint: null });
    addon.load(state, actions, { driver, assisted: get().assisted });
    addon.drive(driver, { type: 'resume' });
  }

  function open(position: Position | null, begins = false): void {
    stopWork();
    set({ ...UNOPENED, position, goal: position?.goal ?? null });
    if (!position) return stand();
    actions = [{ type: 'start' }];
    marks = [{ state: reduce(position.game, actions[0]!), goal: position.goal, actions: 1 }];
    if (begins) play(0);
    else stand(gameOptions(position.game).setup);
  }

  function play(index: number): void {
    if (marks[index]!.state.outcome) return end('topOut', marks[index]!.state);
    goTo(index, 'playing');
  }

  /** Leaves the stack on show, with no piece over it. */
  function end(phase: Phase, state: GameState): void {
    const wasShowing = get().phase === 'showing';
    stopWork();
    set({ phase: wasShowing ? 'shown' : phase, hint: null, firstTry: get().firstTry && phase === 'solved' });
    stand({ board: formatBoard(state) });
    if (!wasShowing) host.current.onEnd(get());
  }

  function watchReach(state: GameState): void {
    const { position, goal } = get();
    stopWatching?.();
    stopWatching = runInSlices(runtime, findWay(position!, state, goal!, true), (finding) => {
      if (finding === 'none') end('outOfReach', state);
      else goodMarks = marks.length;
    });
  }

  function onLock(before: GameState, state: GameState): void {
    const { position, phase } = get();
    const goal = judgeLock(get().goal!, before, state);
    if (typeof goal === 'string') return end(goal, state);
    set({ goal, hint: null });
    if (state.pieces === position!.pieces) return end('outOfPieces', state);
    if (state.outcome) return end('topOut', state);
    if (phase === 'playing') stopHelping?.();
    // The puzzle's queue is empty, so the held piece replaces the one that the game dealt.
    const isLast = piecesToCome(position!, state) < 0;
    const next = isLast ? reduce(state, { type: 'hold' }) : state;
    marks.push({ state: next, goal, actions: actions.length + Number(isLast) });
    if (isLast) addon.drive(addon.getSession().driver, { type: 'hold' }, 0);
    else if (phase === 'playing' && host.current.watchesReach) watchReach(state);
  }

  function onAction(action: Action, state: GameState): void {
    const { phase } = get();
    if ((phase !== 'playing' && phase !== 'showing') || action.type === 'pause' || action.type === 'resume')
      return;
    const before = last;
    last = state;
    actions.push(action);
    if (action.type === 'hardDrop') onLock(before, state);
    else if (state.outcome) end('topOut', state);
    else if (action.type !== 'tick' && phase === 'playing' && host.current.watchesReach) watchReach(state);
  }

  function again(index: number): void {
    if (!get().position) return;
    if (get().phase !== 'ready') set({ firstTry: false });
    play(index);
  }

  function takeBack(): void {
    const { phase } = get();
    if (phase === 'outOfReach') again(goodMarks - 1);
    else if (phase === 'playing') again(Math.max(0, marks.length - 2));
    else if (isFailure(phase)) again(marks.length - 1);
  }

  function hint(): void {
    if (get().phase === 'ready') again(0);
    else if (isFailure(get().phase)) takeBack();
    const { position, goal, phase } = get();
    if (phase !== 'playing') return;
    runtime.begin();
    const state = controls.getState();
    stopHelping?.();
    set({ hint: 'thinking', assisted: true });
    addon.markAssisted();
    stopHelping = runInSlices(runtime, findPlainWay(position!, state, goal!), (finding) =>
      set({ hint: typeof finding === 'string' ? finding : adviceFor(state, finding[0]!) }),
    );
  }

  function perform(moves: Move[]): Cleanup {
    return addBot(
      runtime,
      gameIndex,
      { think: () => true, moves: (_, made) => moves.slice(made) },
      teachingPace,
    );
  }

  function showSolution(): void {
    const { position } = get();
    if (!position) return;
    goTo(0, 'showing');
    set({ hint: 'thinking', assisted: true });
    let stopPerforming: (() => void) | undefined;
    const stopSearching = runInSlices(runtime, findPlainWay(position, last, position.goal), (finding) => {
      if (typeof finding === 'string') end('shown', last);
      else stopPerforming = perform(finding.flat());
      set({ hint: typeof finding === 'string' ? finding : null });
    });
    stopHelping = () => {
      stopSearching();
      stopPerforming?.();
    };
  }

  function onRequest(request: Request): void {
    const { position, phase } = get();
    if (request === 'restart') again(0);
    else if (!position || phase === 'solved') host.current.onNext();
    else if (phase === 'playing') runtime.begin();
    else again(0);
  }

  function mount(): () => void {
    const leave = cleanUpAll(runtime.setPolicy(TRAINING), on('request', onRequest), on('action', onAction));
    return () => {
      leave();
      stopWork();
      set(({ phase }) => ({ hint: null, phase: phase === 'showing' ? 'shown' : phase }));
    };
  }

  return { store, mount, open, retry: () => again(0), takeBack, hint, showSolution };
}
