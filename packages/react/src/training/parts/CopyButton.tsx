import { useState, type ReactElement } from 'react';
import { Button } from '../../addons/Button.tsx';
import { windowOf } from '../../addons/page.ts';
import { useTetrisAddon, useTetrisMessages } from '../../core.ts';
import { WORDS } from './words.ts';

const ICONS = {
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  text: 'M9 9h11v11H9zM5 15H4V4h11v1',
  done: 'M5 13l5 5L20 7',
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
  const addon = useTetrisAddon();
  const { t } = useTetrisMessages(WORDS);
  const [last, setLast] = useState<{ text: string; refused?: string }>();
  const now = last?.text === text ? last : undefined;
  const isCopied = now && !now.refused;

  async function copy(): Promise<void> {
    const { document, navigator } = windowOf(addon);
    const whole = url === undefined ? text : new URL(`#${text}`, new URL(url, document.baseURI)).href;
    try {
      await navigator.clipboard.writeText(whole);
      setLast({ text });
    } catch {
      setLast({ text, refused: whole });
    }
  }

  return (
    <>
      <Button
        className={className}
        icon={ICONS[isCopied ? 'done' : url === undefined ? 'text' : 'link']}
        onClick={copy}
      >
        {isCopied ? t('copy.done') : label}
      </Button>
      <div role="status" className={now?.refused ? 'kostky-uncopied' : 'kostky-unseen'}>
        {isCopied && <span>{t('copy.done')}</span>}
        {now?.refused && (
          <label className="kostky-inline">
            <span>{t('copy.yourself')}</span>
            <input
              className="kostky-field"
              form=""
              readOnly
              value={now.refused}
              onFocus={({ target }) => target.select()}
            />
          </label>
        )}
      </div>
    </>
  );
}
