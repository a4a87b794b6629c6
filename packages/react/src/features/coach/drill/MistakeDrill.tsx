import type { ReactElement } from 'react';
import { TrainerRoot, type TrainerProps } from '../../training/trainer/TrainerRoot.tsx';
import { checkStorageKey, useDatabase, useHistory } from '../history/use-history.ts';
import { DrillScreen } from './DrillScreen.tsx';

/** The props of `MistakeDrill`. */
export interface MistakeDrillProps extends TrainerProps {
  /**
   * The `storageKey` of the game whose mistakes it brings back.
   * @default 'kostky'
   */
  storageKey?: string;
  /** The kind of mistake to begin with, as `Progress` puts it after the `#` of its link. Any other text is ignored. */
  fault?: string;
}

function Screen({ storageKey, fault }: { storageKey: string; fault: string | undefined }): ReactElement {
  return <DrillScreen history={useHistory(storageKey)} database={useDatabase(storageKey)} fault={fault} />;
}

/** Brings back the positions in which the player went wrong, five at a time, until each is solved. It fills its parent. */
export function MistakeDrill({ storageKey = 'kostky', fault, ...props }: MistakeDrillProps): ReactElement {
  checkStorageKey('MistakeDrill', storageKey);
  return <TrainerRoot {...props} screen={<Screen key={storageKey} {...{ storageKey, fault }} />} />;
}
