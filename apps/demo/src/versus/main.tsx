import { Narration, Records, Saves, Sound } from 'kostky';
import { OnlineVersus, type OnlineVersusProps } from 'kostky/online';
import { Review } from 'kostky/training';
import { Versus } from 'kostky/versus';
import type { ReactElement } from 'react';
import { Card, Cards, Menu } from '../site/Cards.tsx';
import { ARCADE_KEY } from '../site/games.ts';
import { hrefFrom, ROUTES, serverFrom } from '../site/routes.ts';
import { Settings } from '../site/Settings.tsx';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import { useQueryChoice } from '../site/use-query-choice.ts';
import type { Words } from '../words/cs.ts';
import 'kostky/online.css';
import { LeaveButton } from './LeaveButton.tsx';
import 'kostky/training.css';
import './versus.css';

type Opponent = keyof Words['opponents'];

/** In the order of the cards. */
const PICTURES: Record<Opponent, string> = {
  bot: '..ZZ../.ZZZZ./Z.ZZ.Z/ZZZZZZ/.Z..Z.',
  local: '.I..O./III.OO/.I..O./GG..GG/G.GG.G',
  online: '.SSSS./S....S/..SS../.S..S./..OO..',
};
const OPPONENTS = Object.keys(PICTURES) as Opponent[];

type MatchProps = Omit<OnlineVersusProps, 'server' | 'onMatchOver'> & { opponent: Opponent };

function Match({ opponent, ...props }: MatchProps): ReactElement {
  if (opponent === 'online') return <OnlineVersus server={serverFrom('versus')} {...props} />;
  return <Versus opponent={opponent} {...props} />;
}

function VersusPage(): ReactElement {
  const { look, words } = useSite();
  const [opponent, choose] = useQueryChoice('opponent', OPPONENTS);
  const viewerUrl = hrefFrom('versus', ROUTES.viewer);

  if (!opponent) {
    return (
      <Menu title={words.versus} lead={words.versusLead}>
        <Cards>
          {OPPONENTS.map((name) => (
            <Card
              key={name}
              {...words.opponents[name]}
              picture={PICTURES[name]}
              onChoose={() => choose(name)}
            />
          ))}
        </Cards>
      </Menu>
    );
  }

  return (
    <div className="stage versus">
      <h1 className="unseen" tabIndex={-1}>{`${words.versus}: ${words.opponents[opponent].name}`}</h1>
      <Match opponent={opponent} keyScope="document" {...look} viewerUrl={viewerUrl}>
        <LeaveButton onLeave={() => choose(null)} />
        <Settings />
        <Sound />
        <Records viewerUrl={viewerUrl} />
        {opponent !== 'local' && <Narration />}
        <Review />
        <Saves storageKey={ARCADE_KEY} />
      </Match>
    </div>
  );
}

show('versus', <VersusPage />);
