import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../../core.ts';
import { FUMEN_WORDS, type FumenWord } from './words.ts';

/** Says why `readFumen` has refused a text, or why a page cannot be played. */
export function Refusal({ reason }: { reason: string }): ReactElement {
  const { t } = useTetrisMessages(FUMEN_WORDS);
  return (
    <div key={reason} role="alert" className="kostky-tile kostky-fumen-refusal">
      {t(`fumen.${reason}` as FumenWord)}
    </div>
  );
}
