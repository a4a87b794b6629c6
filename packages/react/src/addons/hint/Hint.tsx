import { useEffect, useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages } from '../../core.ts';
import { AddonButton } from '../AddonButton.tsx';
import { revealBoard } from '../page.ts';
import { checkKeys, useKey } from '../use-key.ts';
import { coach } from './coach.ts';

const WORDS = {
  cs: { 'hint.label': 'Nápověda', 'hint.hold': 'Odložte dílek' },
  en: { 'hint.label': 'Hint', 'hint.hold': 'Hold first' },
};

/** The props of `Hint`. */
export interface HintProps {
  /**
   * The keys that turn it on and off, as its button does.
   * @default ['h']
   */
  keys?: readonly string[];
}

/**
 * Outlines where the bot would put each piece, until it is turned off or the game ends.
 * A game in which it has shown a place is assisted.
 */
export function Hint({ keys = ['h'] }: HintProps): ReactElement {
  const addon = useTetrisAddon('<Hint>');
  checkKeys('<Hint keys>', keys);
  const controls = useTetrisControls();
  const { t } = useTetrisMessages(WORDS);
  const [on, setOn] = useState(false);
  const toggle = (): void => setOn((was) => !was);
  const holdCaption = t('hint.hold');

  useKey(keys, t('hint.label'), toggle);
  useEffect(
    () => (on ? coach(addon, controls, holdCaption, () => setOn(false)) : undefined),
    [addon, controls, holdCaption, on],
  );

  return (
    <AddonButton
      icon="M9 16c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20.5h4"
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
