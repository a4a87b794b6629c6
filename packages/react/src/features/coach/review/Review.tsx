import { useContext, useEffect, useState, type ReactElement } from 'react';
import { useTetrisAddon } from '../../../core.ts';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import { StoreContext } from '../../../core/hooks/context.ts';
import type { Player } from '../../../engine.ts';
import { Dialog } from '../../../shared/controls/Dialog.tsx';
import { ReviewSlot, useReviewSlot, type ReviewOffer } from '../../../shared/game/review-slot.tsx';
import { useEndedGame } from '../../results/use-comparison.ts';
import { checkStorageKey, useStorageKey } from '../history/use-history.ts';
import { Panel, type PanelProps } from '../parts/Panel.tsx';
import { useCoachWords } from '../parts/use-words.ts';
import { ReviewScreen } from './ReviewScreen.tsx';

/** The props of `Review`. As an add-on it reads only `storageKey`. */
export interface ReviewProps extends PanelProps {
  /**
   * A replay or the record of a match, or a link or a message that contains one. A bad one is explained in place of
   * the review. Without it, `Review` is an add-on.
   */
  replay?: string;
  /**
   * The side of a match that is shown first.
   * @default 0
   */
  player?: Player;
  /**
   * Where the player's mistakes are kept for `MistakeDrill`. With `replay`, it says that the game is the reader's own.
   * @default as an add-on, that of `Saves`
   */
  storageKey?: string;
}

const ICON = 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21';

function ReviewButton({ iconFor, storageKey, ...offer }: ReviewOffer & { storageKey: string }): ReactElement {
  const title = useCoachWords().t('review.title');
  const [isOpen, setOpen] = useState(false);
  const button = { icon: ICON, 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;

  return (
    <>
      {iconFor ? (
        <IconButton {...button} label={`${title}: ${iconFor}`} />
      ) : (
        <Button {...button} className="kostky-review-offer" aria-label={title}>
          {title}
        </Button>
      )}
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ReviewScreen {...offer} storageKey={storageKey} />
        </Dialog>
      )}
    </>
  );
}

function EndedGameOffer(): ReactElement | null {
  const replay = useEndedGame()?.replay;
  return replay ? <ReviewSlot replay={replay} isOwn /> : null;
}

function Addon({ storageKey: given }: Pick<ReviewProps, 'storageKey'>): null {
  const addon = useTetrisAddon();
  const slot = useReviewSlot();
  const storageKey = useStorageKey(given);

  useEffect(() => {
    slot.setState({ Offer: (offer) => <ReviewButton {...offer} storageKey={storageKey} /> });
    return () => slot.setState({ Offer: undefined });
  }, [slot, storageKey]);
  useEffect(() => addon.addToOverlay(<EndedGameOffer />), [addon]);
  return null;
}

/**
 * Shows where a game went wrong and why, and lets the player try each moment again. With `replay` it stands alone.
 * As an add-on it puts a button on the result of a game or a match, in the records and in a viewer.
 */
export function Review({ replay, player = 0, storageKey, ...panel }: ReviewProps): ReactElement {
  const isInGame = !!useContext(StoreContext);
  checkStorageKey('Review', storageKey);
  if (player !== 0 && player !== 1) {
    throw new Error(`kostky: <Review player> must be 0 or 1, not ${JSON.stringify(player)}.`);
  }
  if (replay === undefined && isInGame) return <Addon storageKey={storageKey} />;
  if (replay === undefined) throw new Error('kostky: <Review> needs a replay, or must be inside <Tetris>.');

  const screen = { replay, player, isOwn: storageKey !== undefined, storageKey: storageKey ?? 'kostky' };
  return <Panel {...panel} title="review.title" content={<ReviewScreen key={player} {...screen} />} />;
}
