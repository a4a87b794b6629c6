import { SettingsPanel, Tetris } from 'kostky';
import {
  cs,
  de,
  en,
  es,
  fr,
  pl,
  sk,
} from 'kostky/locales';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

// A site downloads only the packs it imports.
const PACKS = { cs, de, en, es, fr, pl, sk };

interface Props {
  locale: keyof typeof PACKS;
  ownTitle: string;
}

export default function Game({
  locale,
  ownTitle,
}: Props): ReactElement {
  const own = ownTitle && {
    readyTitle: ownTitle,
  };
  return (
    <Tetris
      layout="compact"
      locale={locale}
      messages={{ ...PACKS[locale], ...own }}
    >
      <SettingsPanel />
    </Tetris>
  );
}
