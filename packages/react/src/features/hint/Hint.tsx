import { useEffect, useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisState } from '../../core.ts';
import { HINT_ICON } from '../../core/components/icons.ts';
import { useGameStore } from '../../core/hooks/context.ts';
import { AddonButton } from '../../shared/controls/AddonButton.tsx';
import { checkKeys, useKey } from '../../shared/controls/use-key.ts';
import { revealBoard } from '../../shared/game/page.ts';
import { showHints } from './show-hints.ts';
import { WORDS } from './words.ts';

/** The props of `Hint`. */
export interface HintProps {
  /**
   * The keys that turn it on and off, as its button does.
   * @default ['h']
   */
  keys?: readonly string[];
}

function AssistedNote(): ReactElement | null {
  const { t } = useTetrisMessages(WORDS);
  const isShown = useTetrisState(({ status }, { assisted }) => status === 'over' && assisted);
  return isShown ? (
    <div className="kostky-tile kostky-minor kostky-assisted">{t('hint.assisted')}</div>
  ) : null;
}

/**
 * Outlines where the bot would put each piece, until it is turned off or the game ends.
 * A game in which it has shown a place is assisted, and its result says so.
 */
export function Hint({ keys = ['h'] }: HintProps): ReactElement {
  const addon = useTetrisAddon('<Hint>');
  checkKeys('<Hint keys>', keys);
  const controls = useTetrisControls();
  const { runtime } = useGameStore('<Hint>');
  const { t } = useTetrisMessages(WORDS);
  const [on, setOn] = useState(false);
  const toggle = (): void => setOn((was) => !was);
  const holdCaption = t('hint.hold');

  useKey(keys, t('hint.label'), toggle);
  useEffect(() => addon.addToOverlay(<AssistedNote />), [addon]);
  useEffect(
    () => (on ? showHints(runtime, addon, controls, holdCaption, () => setOn(false)) : undefined),
    [runtime, addon, controls, holdCaption, on],
  );

  return (
    <AddonButton
      icon={HINT_ICON}
      aria-pressed={on}
      onClick={(event) => {
        toggle();
        if (event.detail && !on) revealBoard(addon);
      }}
    >
      {t('hint.label')}
    </AddonButton>
  );
}
