import { Records, Saves, Tetris } from 'kostky';
import type { ReactElement } from 'react';
import { Heading } from '../site/Heading.tsx';
import { homeUrl } from '../site/routes.ts';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import { useMedia } from '../site/use-media.ts';

function ClassicPage(): ReactElement {
  const { look, words } = useSite();
  // With one column, the panel that has the best score is below the fold.
  const hasOneColumn = useMedia('(max-width: 831px), (max-height: 479px)');
  const home = homeUrl();
  const best = <Records quiet />;

  return (
    <Tetris
      keyScope="document"
      {...look}
      header={
        <Heading title="Tetris">
          {hasOneColumn && <div className="best">{best}</div>}
          {home && (
            <a className="pill" href={home}>
              {words.home}
            </a>
          )}
        </Heading>
      }
    >
      <Saves storageKey="kostky-demo-classic" />
      {!hasOneColumn && best}
    </Tetris>
  );
}

show('classic', <ClassicPage />);
