import type { ReactElement } from 'react';
import { Icon } from '../../addons/Icon.tsx';
import { useTetrisAddon, useTetrisMessages, useTetrisPreferences } from '../../core.ts';
import type { Move, Press } from '../../engine.ts';
import { isTouchScreen } from './judge.ts';
import { FINESSE_WORDS } from './words.ts';

const moveOf = (press: Press | 'hardDrop'): Move =>
  press === 'wallLeft' ? 'left' : press === 'wallRight' ? 'right' : press;

/** Like the pad's buttons. */
const PAD_ICONS: Partial<Record<Move, string>> = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  rotateCw: 'M19 14a7 7 0 1 1-1-6M19 3v6h-6',
  rotateCcw: 'M5 14a7 7 0 1 0 1-6M5 3v6h6',
  rotate180: 'M5 19v-8a6.5 6.5 0 0 1 13 0v8M14 15l4 4 4-4',
  hardDrop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
};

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
              {key ? formatKey(key) : <Icon path={PAD_ICONS[move]!} />}
            </kbd>
            <span>{isHeld ? t('finesse.hold', { move: t(move) }) : t(move)}</span>
          </div>
        );
      })}
    </div>
  );
}
