import { isEngaged, isUnderWay } from '@kostky/runtime';
import { useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, useTetrisMessages, useTetrisPreferences, useTetrisState } from '../../core.ts';
import { useGameStore } from '../../core/hooks/context.ts';
import { AddonButton } from '../../shared/controls/AddonButton.tsx';
import { useKey } from '../../shared/controls/use-key.ts';
import { revealBoard } from '../../shared/game/page.ts';
import { createDemoGame, type DemoGame } from './demo-game.ts';
import { WORDS } from './words.ts';

const BOT_ICON = 'M4 9h16v11H4zM12 9V4M9 14v1M15 14v1';
const STOP_ICON = 'M6 6h12v12H6z';
const MAX_MOVE_MS = 10_000;

/** The props of `Autoplay`. */
export interface AutoplayProps {
  /**
   * Starts by itself while the game is ready, unless the visitor prefers reduced motion.
   * With `false` it waits for its button.
   * @default true
   */
  attract?: boolean;
  /**
   * Milliseconds from one move to the next, from 1 to 10,000.
   * @default 140
   */
  moveMs?: number;
}

/** The bot plays, move by move, until the visitor starts a game. Its button starts and stops it. */
export function Autoplay({ attract = true, moveMs = 140 }: AutoplayProps): ReactElement {
  const addon = useTetrisAddon('<Autoplay>');
  if (!(Number.isFinite(moveMs) && moveMs >= 1 && moveMs <= MAX_MOVE_MS)) {
    throw new Error(`kostky: <Autoplay moveMs> must be a number from 1 to ${MAX_MOVE_MS}, not ${moveMs}.`);
  }
  const store = useGameStore('<Autoplay>');
  const mayStart = useStore(store.slow, ({ policy }) => policy.mayStart);
  const { t } = useTetrisMessages(WORDS);
  const [showing, inUse] = useTetrisState((state, session) => [
    session.driver === 'bot',
    session.driver === 'replay' || isUnderWay(state, session) || isEngaged(state, session),
  ]);
  const bot = useRef<DemoGame | null>(null);

  useEffect(() => {
    bot.current = createDemoGame(addon, store);
    return bot.current.unbind;
  }, [addon, store]);

  useEffect(() => bot.current!.configure(attract, moveMs), [addon, attract, moveMs]);

  const pauseKeys = useTetrisPreferences().preferences.keys.pause;
  useKey(showing && mayStart ? pauseKeys : [], t('autoplay.stopLabel'), () => bot.current!.toggle());

  return (
    <AddonButton
      icon={showing ? STOP_ICON : BOT_ICON}
      aria-label={showing ? t('autoplay.stopLabel') : undefined}
      disabled={inUse || !mayStart}
      onClick={(event) => {
        bot.current!.toggle();
        // A keyboard's focus stays on the button, which must stay in sight.
        if (event.detail && !showing) revealBoard(addon);
      }}
    >
      {t(showing ? 'autoplay.stop' : 'autoplay.watch')}
    </AddonButton>
  );
}
