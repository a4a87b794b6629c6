import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { CHECK_ICON, COPY_ICON } from '../../../core/components/icons.ts';
import { CopyField } from '../../../shared/controls/CopyField.tsx';
import { useCopy } from '../../../shared/controls/use-copy.ts';
import { WORDS } from './words.ts';

const ICONS = {
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  text: COPY_ICON,
  done: CHECK_ICON,
};

interface CopyButtonProps {
  label: string;
  text: string;
  className?: string;
  /** Makes it a link to this page, which may be relative, with the text after `#`. */
  url?: string | undefined;
}

/** Where the browser refuses the clipboard, it shows the text to copy. */
export function CopyButton({ label, text, url, className }: CopyButtonProps): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const [copy, last] = useCopy(url === undefined ? text : `#${text}`, url);
  const isCopied = last.outcome === 'done';
  const isRefused = last.outcome === 'refused';

  return (
    <>
      <Button
        className={className}
        icon={ICONS[isCopied ? 'done' : url === undefined ? 'text' : 'link']}
        onClick={copy}
      >
        {isCopied ? t('copy.done') : label}
      </Button>
      <div role="status" className={isRefused ? 'kostky-uncopied' : 'kostky-unseen'}>
        {isCopied && <span>{t('copy.done')}</span>}
        {isRefused && <CopyField className="kostky-inline" label={t('copy.yourself')} text={last.text} />}
      </div>
    </>
  );
}
