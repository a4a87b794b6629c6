import type { Preview } from '@storybook/react-vite';
import { gameArgTypes } from '../packages/react/src/testing/story-controls.ts';

type Enhancer = NonNullable<Preview['argTypesEnhancers']>[number];

// Other components give these two names other values.
const { rules, mode, ...common } = gameArgTypes;
const SHARED: Record<string, object> = {
  ...common,
  token: { control: 'text' },
  firstTo: { control: { type: 'range', min: 1, max: 10 } },
};

/**
 * Gives the game's props their controls on every component that has them. Storybook's own guess for a rich type is an
 * object control, whose first value is `{}`, and a number begins at 0.
 */
export const withGameControls: Enhancer = ({ argTypes }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => {
      const isNode = argType.table?.type?.summary === 'ReactNode';
      const shared = SHARED[name] ?? (isNode && { control: 'text' });
      if (!shared || 'control' in argType) return [name, argType];
      const { control, ...rest } = shared as { control: unknown };
      return [
        name,
        { ...argType, ...rest, control: typeof control === 'string' ? { type: control } : control },
      ];
    }),
  );
