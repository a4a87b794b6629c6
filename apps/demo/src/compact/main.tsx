import { Tetris } from 'kostky';
import type { ReactElement } from 'react';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import './compact.css';

function CompactPage(): ReactElement {
  const { look, words } = useSite();
  return (
    <div className="relative flex flex-col items-center gap-2">
      <h1 className="sr-only">{words.compact}</h1>
      <Tetris
        className="compact-theme"
        layout="compact"
        rules="simple"
        keyScope="document"
        autoStart
        {...look}
      />
      <p className="text-center text-sm text-soft pointer-coarse:hidden">{words.compactKeys}</p>
      <p className="gestures">{words.gestures}</p>
    </div>
  );
}

show('compact', <CompactPage />);
