import type { ReactElement } from 'react';
import { useGameView } from '../../core/hooks/context.ts';
import { useTouchScreen } from '../../core/hooks/use-touch-screen.ts';
import { controlsOf, isMove } from '../../core/preferences/keys.ts';

/** Tells one player how to make the moves on this device. */
export function KeyHelp(): ReactElement | null {
  const { t, formatKey, preferences, rules, keyScope } = useGameView();
  if (useTouchScreen())
    return <div className="kostky-note kostky-minor kostky-lobby-help">{t('readyTouchText')}</div>;
  if (keyScope === 'none') return null;

  return (
    <div className="kostky-keys kostky-more kostky-lobby-keys" role="group" aria-label={t('controls')}>
      {controlsOf(rules)
        .filter(isMove)
        .map((move) => (
          <div key={move} className="kostky-binding">
            <span>{t(move)}</span>
            {preferences.keys[move].map((key) => (
              <kbd key={key} className="kostky-key" translate="no">
                {formatKey(key)}
              </kbd>
            ))}
          </div>
        ))}
    </div>
  );
}
