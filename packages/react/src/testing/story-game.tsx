import { MODE_NAMES, RULES_NAMES } from '@kostky/rules/internal';
import type { ArgTypes, Decorator } from '@storybook/react-vite';
import { useEffect, type ComponentProps, type ElementType, type ReactElement } from 'react';
import { TetrisProvider, TetrisRoot, useTetrisControls, type TetrisProviderProps } from '../core.ts';
import type { Action } from '../engine.ts';
import { MID_GAME } from './story-setups.ts';

const hidden = { control: false } as const;

/** Controls for the props of `Tetris` and `TetrisProvider` whose types are too rich to guess one from. */
export const gameArgTypes = {
  rules: { control: 'inline-radio', options: RULES_NAMES },
  mode: { control: 'select', options: MODE_NAMES },
  seed: { control: 'text' },
  startLevel: { control: { type: 'range', min: 1, max: 20 } },
  store: hidden,
  children: hidden,
} satisfies Partial<ArgTypes<TetrisProviderProps>>;

/** Starts a story afresh when a control changes a game option, which would otherwise wait for the next game. */
export const withFreshGame: Decorator = (
  Story,
  { args: { rules, mode, seed, startLevel, gravity, setup } },
) => <Story key={JSON.stringify([rules, mode, seed, startLevel, gravity, setup])} />;

/** Dispatches `actions` once it has mounted, to bring a game to the moment that a story shows. */
function Playback({ actions }: { actions: Action['type'][] }): null {
  const { dispatch } = useTetrisControls();
  const list = actions.join();
  useEffect(() => {
    for (const type of list.split(',').filter(Boolean)) dispatch({ type } as Action);
  }, [dispatch, list]);
  return null;
}

type GameArgs = Pick<
  TetrisProviderProps,
  'rules' | 'mode' | 'theme' | 'locale' | 'ghost' | 'patterns' | 'setup'
> & {
  actions?: Action['type'][];
};

/** The args of a part's story: its own props, and those of the game around it. */
export type PartArgs<Part extends ElementType> = ComponentProps<Part> & GameArgs;

const around = { table: { category: 'The game around it' } };
const passedOn = { description: 'Goes to the outer element, as do `ref` and any other attribute.' };

export const partArgTypes = {
  className: { ...passedOn, control: 'text', table: { type: { summary: 'string' } } },
  style: { ...passedOn, control: 'object', table: { type: { summary: 'CSSProperties' } } },
  rules: { ...around, ...gameArgTypes.rules },
  mode: { ...around, ...gameArgTypes.mode },
  theme: { ...around, control: 'inline-radio', options: ['dark', 'light', 'auto'] },
  locale: { ...around, control: 'inline-radio', options: ['cs', 'en'] },
  ghost: { ...around, control: 'boolean' },
  patterns: { ...around, control: 'boolean' },
  setup: { table: { disable: true } },
  actions: { table: { disable: true } },
} satisfies Partial<ArgTypes>;

/** A decorator that puts a part on a panel `width` px wide, in a started game where nothing falls by itself. */
export function inGame(width = 300): Decorator<GameArgs> {
  return function PartInGame(Story, { args }): ReactElement {
    const {
      rules,
      mode,
      theme,
      locale,
      ghost,
      patterns,
      setup = MID_GAME,
      actions = ['start'],
      ...props
    } = args;
    return (
      <TetrisProvider
        key={`${rules} ${mode}`}
        {...{ rules, mode, theme, locale, ghost, patterns }}
        // Dig brings its own rows.
        setup={mode === 'dig' ? undefined : setup}
        seed={1}
        gravity={false}
      >
        <TetrisRoot
          style={{
            width: `min(${width + 32}px, 100vw - 32px)`,
            padding: 16,
            borderRadius: 16,
            background: 'light-dark(#fff, #151a2e)',
          }}
        >
          <Story args={props} />
        </TetrisRoot>
        <Playback actions={actions} />
      </TetrisProvider>
    );
  };
}
