import type { ArgTypes, Decorator } from '@storybook/react-vite';
import type { ComponentProps, ElementType, ReactElement } from 'react';
import {
  TetrisProvider,
  TetrisRoot,
  useTetrisControls,
  useTetrisMessages,
  useTetrisState,
  type TetrisProviderProps,
} from '../core.ts';
import type { GameOptions } from '../engine.ts';
import { gameArgTypes } from './story-controls.ts';
import { Stage } from './story-scene.tsx';
import { MID_GAME } from './story-setups.ts';

export { gameArgTypes };

/** Dig brings its own rows, and the engine refuses a prepared board with no garbage. */
const setupFor = ({ mode, setup }: GameOptions): GameOptions['setup'] => (mode === 'dig' ? undefined : setup);

/**
 * Plays the story's `scene` parameter, and does so afresh when a control changes a game option, which would otherwise
 * wait for the next game.
 */
export const withFreshGame: Decorator<TetrisProviderProps> = (Story, { args, parameters, canvasElement }) => {
  const { rules, mode, goal, versus, seed, startLevel, gravity, setup } = args;
  // The engine refuses versus in any other mode.
  const canAttack = (mode ?? 'endless') === 'endless';
  const key = JSON.stringify([rules, mode, goal, versus, seed, startLevel, gravity, setup]);
  return (
    <Stage key={key} scene={parameters.scene} page={canvasElement}>
      {(store) => (
        <Story args={{ ...args, setup: setupFor(args), versus: canAttack ? versus : undefined, store }} />
      )}
    </Stage>
  );
};

type GameArgs = Pick<
  TetrisProviderProps,
  'rules' | 'mode' | 'theme' | 'locale' | 'skin' | 'ghost' | 'patterns'
>;

/** The args of a part's story: its own props, and those of the game around it. */
export type PartArgs<Part extends ElementType> = ComponentProps<Part> & GameArgs;

const around = { table: { category: 'Game' } };
const passedOn = { description: 'Goes to the outer element, as do `ref` and any other attribute.' };

export const partArgTypes = {
  className: { ...passedOn, control: 'text', table: { type: { summary: 'string' } } },
  style: { ...passedOn, control: 'object', table: { type: { summary: 'CSSProperties' } } },
  rules: { ...around, ...gameArgTypes.rules },
  mode: { ...around, ...gameArgTypes.mode },
  theme: { ...around, ...gameArgTypes.theme },
  locale: { ...around, ...gameArgTypes.locale },
  skin: { ...around, ...gameArgTypes.skin },
  ghost: { ...around, control: 'boolean' },
  patterns: { ...around, control: 'boolean' },
} satisfies Partial<ArgTypes>;

/** For a part with no overlay: says that the game stands, as it does once the focus has left, and goes on. */
function WayOn(): ReactElement | null {
  const { start } = useTetrisControls();
  const { t } = useTetrisMessages();
  const status = useTetrisState((state) => state.status);
  if (status !== 'paused' && status !== 'over') return null;
  return (
    <div className="story-way-on">
      <button type="button" className="kostky-button kostky-primary" onClick={start}>
        {`${t(status)} · ${t(status === 'over' ? 'playAgain' : 'resume')}`}
      </button>
    </div>
  );
}

/**
 * A decorator that puts a part on a panel `width` px wide, in a started game where nothing falls by itself. The story's
 * parameters `game` and `scene` give that game more props and another moment.
 */
export function inGame(width = 300): Decorator<GameArgs> {
  return function PartInGame(Story, { args, parameters, canvasElement }): ReactElement {
    const { rules, mode, theme, locale, skin, ghost, patterns, ...props } = args;
    const game = { seed: 1, gravity: false, setup: MID_GAME, ...parameters.game };
    return (
      <Stage key={`${rules} ${mode}`} scene={parameters.scene ?? ['start']} page={canvasElement}>
        {(store) => (
          <TetrisProvider
            {...{ ...game, store, rules, mode, theme, locale, skin, ghost, patterns }}
            setup={setupFor({ ...game, mode })}
          >
            <TetrisRoot className="story-panel" style={{ width: `min(${width}px, 100vw - 64px)` }}>
              <Story args={props} />
              <WayOn />
            </TetrisRoot>
          </TetrisProvider>
        )}
      </Stage>
    );
  };
}
