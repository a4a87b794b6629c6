import { useCallback, useEffect, useRef, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisPreferences } from '../../core.ts';
import { AddonButton } from '../../shared/controls/AddonButton.tsx';
import { checkKeys, useKey } from '../../shared/controls/use-key.ts';
import { describeAllPieces, describeHeights, describePiece } from './describe.ts';
import { narrate } from './narrate.ts';
import { WORDS } from './words.ts';

/** The props of `Narration`. */
export interface NarrationProps {
  /**
   * Whether it is on before the player touches its button.
   * @default false
   */
  defaultOn?: boolean;
  /**
   * The keys that read the column heights.
   * @default ['v']
   */
  heightsKeys?: readonly string[];
  /**
   * The keys that read the piece in play, the next ones and the held one.
   * @default ['b']
   */
  pieceKeys?: readonly string[];
}

/** Describes the game to a screen reader, so that it can be played without sight. A button turns it on. */
export function Narration({
  defaultOn = false,
  heightsKeys = ['v'],
  pieceKeys = ['b'],
}: NarrationProps): ReactElement {
  const addon = useTetrisAddon('<Narration>');
  checkKeys('<Narration heightsKeys>', heightsKeys);
  checkKeys('<Narration pieceKeys>', pieceKeys);
  const controls = useTetrisControls();
  const { t, formatKey } = useTetrisMessages(WORDS);
  const { changes, setChanges } = useTetrisPreferences();
  const on = changes.narration ?? defaultOn;
  const region = useRef<HTMLDivElement>(null);

  // A new node is read out even if its words are the same as the last one's.
  const say = useCallback((text: string) => region.current?.replaceChildren(text), []);

  useEffect(() => (on ? narrate(addon, controls, t, say) : undefined), [addon, controls, t, say, on]);
  useKey(on ? heightsKeys : [], t('narration.heightsKey'), () =>
    say(describeHeights(controls.getState(), t)),
  );
  useKey(on ? pieceKeys : [], t('narration.pieceKey'), () => say(describeAllPieces(controls.getState(), t)));

  function introduce(): string {
    const help = (label: string, [key]: readonly string[]): string | undefined =>
      key && t('narration.keyHelp', { label, key: formatKey(key) });
    const sentences = [
      t('narration.on'),
      help(t('narration.heightsKey'), heightsKeys),
      help(t('narration.pieceKey'), pieceKeys),
      addon.getSession().driver === 'player' && describePiece(controls.getState(), t, 'piece'),
    ];
    return sentences.filter(Boolean).join(' ');
  }

  return (
    <>
      <AddonButton
        icon="M4 5h16v11h-9l-4 4v-4H4zM9 10.5h6"
        aria-pressed={on}
        onClick={() => {
          say(on ? '' : introduce());
          setChanges({ ...changes, narration: !on });
        }}
      >
        {t('narration.label')}
      </AddonButton>
      <div ref={region} className="kostky-unseen" aria-live="polite" aria-atomic />
    </>
  );
}
