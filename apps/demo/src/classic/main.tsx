import { Records, Saves, Tetris } from 'kostky';
import type { ReactElement } from 'react';
import { Gestures } from '../site/Gestures.tsx';
import { Heading } from '../site/Heading.tsx';
import { HOME_URL } from '../site/routes.ts';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';

function ClassicPage(): ReactElement {
  const { locale, theme, words } = useSite();
  return (
    <Tetris
      keyScope="document"
      locale={locale}
      theme={theme}
      header={
        <Heading title="Tetris">
          <a className="pill" href={HOME_URL}>
            {words.home}
          </a>
        </Heading>
      }
    >
      <Gestures />
      <Saves storageKey="kostky-demo-classic" />
      <Records quiet />
    </Tetris>
  );
}

show('classic', <ClassicPage />);
