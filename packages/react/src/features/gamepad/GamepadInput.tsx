import { useEffect } from 'react';
import { useTetrisAddon, useTetrisControls } from '../../core.ts';
import { useRival } from '../../shared/game/rival.ts';
import { pollGamepads } from './poll.ts';

/** Lets any gamepad with the standard mapping play, start and pause the game. It renders nothing. */
export function GamepadInput(): null {
  const addon = useTetrisAddon('<GamepadInput>');
  const controls = useTetrisControls();
  // A match assigns the gamepads to its players itself.
  const isInMatch = !!useRival();
  useEffect(() => (isInMatch ? undefined : pollGamepads(addon, controls)), [addon, controls, isInMatch]);
  return null;
}
