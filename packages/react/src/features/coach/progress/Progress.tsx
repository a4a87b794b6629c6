import { useContext, useState, type ReactElement } from 'react';
import { StoreContext } from '../../../core/hooks/context.ts';
import { AddonButton } from '../../../shared/controls/AddonButton.tsx';
import { Dialog } from '../../../shared/controls/Dialog.tsx';
import { checkStorageKey } from '../history/use-history.ts';
import { Panel, type PanelProps } from '../parts/Panel.tsx';
import { useCoachWords } from '../parts/use-words.ts';
import { ProgressScreen, type ProgressScreenProps } from './ProgressScreen.tsx';

/** The props of `Progress`. As an add-on it reads only `storageKey` and `drillUrl`. */
export interface ProgressProps extends PanelProps {
  /**
   * The `storageKey` of the game whose `Records` it reads.
   * @default that of `Saves`, or else 'kostky'
   */
  storageKey?: string;
  /** The address of your page that gives what follows `#` to a `MistakeDrill` as `fault`. Without it the drill opens in place. */
  drillUrl?: string;
}

function Addon(props: ProgressScreenProps): ReactElement {
  const title = useCoachWords().t('progress.title');
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <AddonButton icon="M3 18l6-6 4 4 8-9M15 7h6v6" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </AddonButton>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ProgressScreen {...props} />
        </Dialog>
      )}
    </>
  );
}

/**
 * Shows from the records whether the player is getting better, and the kind of mistake that costs them most. It stands
 * alone, or inside a game is a button that opens it.
 */
export function Progress({ storageKey, drillUrl, ...panel }: ProgressProps): ReactElement {
  const isInGame = !!useContext(StoreContext);
  checkStorageKey('Progress', storageKey);
  if (drillUrl !== undefined && !(typeof drillUrl === 'string' && URL.canParse(drillUrl, 'https://a'))) {
    throw new Error(
      `kostky: <Progress drillUrl> must be an address, such as "/drill/", not ${JSON.stringify(drillUrl)}.`,
    );
  }
  const screen = { storageKey, drillUrl };
  if (isInGame) return <Addon {...screen} />;
  return <Panel {...panel} title="progress.title" content={<ProgressScreen {...screen} />} />;
}
