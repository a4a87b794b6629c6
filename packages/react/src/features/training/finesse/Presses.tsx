import type { ReactElement } from 'react';
import { useTetrisAddon, useTetrisMessages, useTetrisPreferences } from '../../../core.ts';
import { Icon } from '../../../core/components/Icon.tsx';
import { MOVE_ICONS } from '../../../core/components/icons.ts';
import type { Move, Press } from '../../../engine.ts';
import { isTouchScreen } from './judge.ts';
import { FINESSE_WORDS } from './words.ts';

const moveOf = (press: Press | 'hardDrop'): Move =>
  press === 'wallLeft' ? 'left' : press === 'wallRight' ? 'right' : press;

/** Presses in the player's own keys, each with what it does. */
export function Presses({ presses }: { presses: readonly (Press | 'hardDrop')[] }): ReactElement {
  const { t, formatKey } = useTetrisMessages(FINESSE_WORDS);
  const { keys } = useTetrisPreferences().preferences;
  const byTouch = isTouchScreen(useTetrisAddon());

  return (
    <div className="kostky-presses">
      {presses.map((press, index) => {
        const move = moveOf(press);
        const key = byTouch ? undefined : keys[move][0];
        const isHeld = move !== press;
        return (
          <div key={index} className={isHeld ? 'kostky-held' : undefined}>
            <kbd className="kostky-key" translate="no">
              {key ? formatKey(key) : <Icon path={MOVE_ICONS[move]!} />}
            </kbd>
            <span>{isHeld ? t('finesse.hold', { move: t(move) }) : t(move)}</span>
          </div>
        );
      })}
    </div>
  );
}
