import type { ReactElement } from 'react';
import { useTetrisMessages } from '../../../core.ts';
import { IconButton } from '../../../core/components/Button.tsx';
import { LEFT_ICON, RIGHT_ICON } from '../../../core/components/icons.ts';
import { FUMEN_WORDS } from './words.ts';

interface PagerProps {
  index: number;
  count: number;
  onTurn: (index: number) => void;
}

/** A button at its limit stays enabled, so that it keeps focus. */
export function Pager({ index, count, onTurn }: PagerProps): ReactElement {
  const { t } = useTetrisMessages(FUMEN_WORDS);

  function button(name: 'previous' | 'next', icon: string, to: number): ReactElement {
    const exists = to >= 0 && to < count;
    return (
      <IconButton
        icon={icon}
        label={t(`fumen.${name}`)}
        aria-disabled={!exists || undefined}
        onClick={() => exists && onTurn(to)}
      />
    );
  }

  return (
    <div className="kostky-inline kostky-pager">
      {button('previous', LEFT_ICON, index - 1)}
      <span role="status" className="kostky-grow kostky-figure" translate="no">
        <span aria-hidden>{`${index + 1} / ${count}`}</span>
        <span className="kostky-unseen">{t('fumen.page', { page: index + 1, pages: count })}</span>
      </span>
      {button('next', RIGHT_ICON, index + 1)}
    </div>
  );
}
