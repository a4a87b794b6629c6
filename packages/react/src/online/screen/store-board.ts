// A game's store as a board of an online round.
import type { Step } from '@kostky/protocol';
import { windowOf } from '../../addons/page.ts';
import type { Driver } from '../../core.ts';
import { reduce, type GameState } from '../../engine.ts';
import type { Side } from '../../versus/screen/sides.ts';
import type { OwnBoard } from '../net/boards.ts';

const NO_STEPS = ['start', 'pause', 'resume', 'restart'];

export interface StoreBoard extends OwnBoard {
  /** Ends its refereeing. */
  release: () => void;
}

/** `onEnter` gets the player's wish to start, which is not theirs to grant. */
export function storeBoard({ addon, controls }: Side, onEnter: () => void): StoreBoard {
  const { getState } = controls;
  let listener: ((step: Step, game: GameState) => void) | undefined;
  let isRunning = false;

  function load(game: GameState, driver: Driver): void {
    // Loading first plays the old game up to now, and those steps belong to no round.
    const hearing = listener;
    listener = undefined;
    addon.load(game, [], { driver });
    listener = hearing;
  }

  /** A store pauses its player in a hidden tab. There the game goes on as a replay does, by the ticks that it is given. */
  function run(): void {
    isRunning = true;
    const driver = windowOf(addon).document.hidden ? 'replay' : 'player';
    addon.drive(addon.getSession().driver, { type: 'tick', ms: 0 });
    if (getState().outcome) return;
    if (addon.getSession().driver !== driver) {
      load(reduce(reduce(getState(), { type: 'start' }), { type: 'resume' }), driver);
    }
    if (getState().status !== 'playing' && !getState().outcome) addon.drive(driver, { type: 'start' }, 0);
  }

  return {
    getState,
    run,
    show(game) {
      isRunning = false;
      load(game, 'replay');
    },
    prepare(game) {
      isRunning = false;
      load(game, 'player');
    },
    apply: (step) => addon.drive(addon.getSession().driver, step, 0),
    countIn: addon.countIn,
    listen(hearing) {
      listener = hearing;
      return () => {
        listener = undefined;
        isRunning = false;
      };
    },
    release: addon.setReferee({
      onEnter: (entrance) => entrance === 'start' && onEnter(),
      onAction(action, game) {
        if (action.type === 'pause' && isRunning) run();
        else if (!NO_STEPS.includes(action.type)) listener?.(action as Step, game);
      },
    }),
  };
}
