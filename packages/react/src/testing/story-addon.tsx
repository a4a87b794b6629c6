import type { Decorator } from '@storybook/react-vite';
import type { ComponentProps, ElementType } from 'react';
import { Tetris, type TetrisProps } from '../core.ts';
import { partArgTypes } from './story-game.tsx';
import { Stage } from './story-scene.tsx';

type GameArgs = Pick<TetrisProps, 'rules' | 'theme' | 'locale'>;

/** The args of an add-on's story: its own props, and those of the game around it. */
export type AddonArgs<Addon extends ElementType> = ComponentProps<Addon> & GameArgs;

const { rules, theme, locale } = partArgTypes;
export const addonArgTypes = { rules, theme, locale };
export const addonArgs: GameArgs = { rules: 'modern', theme: 'dark', locale: 'cs' };

/**
 * Puts an add-on in a whole game, which takes more props from the story's `game` parameter. New rules play its `scene`
 * parameter again. A story without one keeps its game, since nothing would bring back what it shows.
 */
export const inTetris: Decorator<GameArgs> = (
  Story,
  { args: { rules, theme, locale, ...props }, parameters: { game, scene }, canvasElement },
) => (
  <Stage key={scene && rules} scene={scene} page={canvasElement}>
    {(store) => (
      <Tetris {...{ store, rules, theme, locale }} {...game}>
        <Story args={props} />
      </Tetris>
    )}
  </Stage>
);
