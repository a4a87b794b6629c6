import { useState, type ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { IconButton } from '../../core/components/Button.tsx';
import { Dialog } from '../../shared/controls/Dialog.tsx';
import { Report } from './Report.tsx';
import { RESULTS_WORDS } from './words.ts';

export function DetailsButton({ replay }: { replay: string }): ReactElement {
  const title = useTetrisMessages(RESULTS_WORDS).t('results.title');
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <IconButton
        icon="M5 20v-7M12 20V4M19 20V9"
        label={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Report replay={replay} />
        </Dialog>
      )}
    </>
  );
}
