import { Narration, Saves, Sound } from 'kostky';
import { OnlineRoom } from 'kostky/online';
import { Review } from 'kostky/training';
import type { ReactElement } from 'react';
import { ARCADE_KEY } from '../site/games.ts';
import { hrefFrom, ROUTES, serverFrom } from '../site/routes.ts';
import { Settings } from '../site/Settings.tsx';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import 'kostky/online.css';
import 'kostky/training.css';
import './party.css';

const view = new URLSearchParams(location.search).get('view') === 'screen' ? 'screen' : 'player';

function PartyPage(): ReactElement {
  const { look, words } = useSite();
  return (
    <div className="stage party">
      <h1 className="unseen">{words.party}</h1>
      <OnlineRoom
        server={serverFrom('party')}
        view={view}
        keyScope="document"
        {...look}
        viewerUrl={hrefFrom('party', ROUTES.viewer)}
      >
        <Settings />
        <Sound />
        <Narration />
        <Review />
        <Saves storageKey={ARCADE_KEY} game={false} />
      </OnlineRoom>
    </div>
  );
}

show('party', <PartyPage />);
