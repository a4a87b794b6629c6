import {
  Tetris,
  useTetrisMessages,
  useTetrisState,
} from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

const WORDS = {
  cs: {
    'site.laid': {
      one: '{count} dílek',
      few: '{count} dílky',
      other: '{count} dílků',
    },
  },
  en: {
    'site.laid': {
      one: '{count} piece',
      other: '{count} pieces',
    },
  },
};

function Laid(): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const count = useTetrisState(
    (state) => state.pieces,
  );
  return (
    <strong>{t('site.laid', { count })}</strong>
  );
}

export default function Game({
  locale,
}: {
  locale: string;
}): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale={locale}
      header={<Laid />}
    />
  );
}
