import { useEffect } from 'react';
import { useTetrisAddon, useTetrisControls } from '../../core.ts';
import { pollGamepads } from './poll.ts';

/** Lets any gamepad with the standard mapping play, start and pause the game. It renders nothing. */
export function GamepadInput(): null {
  const addon = useTetrisAddon('<GamepadInput>');
  const controls = useTetrisControls();
  // A match deals the pads out to its players itself.
  useEffect(() => (addon.hasReferee() ? undefined : pollGamepads(addon, controls)), [addon, controls]);
  return null;
}
