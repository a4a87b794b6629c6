import { Narration, Records, Saves, Sound } from 'kostky';
import { Versus } from 'kostky/versus';
import 'kostky/versus.css';
import type { ReactElement } from 'react';
import { Card, Cards, Menu } from '../site/Cards.tsx';
import { MenuButton } from '../site/MenuButton.tsx';
import { hrefFrom, ROUTES } from '../site/routes.ts';
import { Settings } from '../site/Settings.tsx';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import { OPPONENTS, useOpponent, type Opponent } from './opponent.ts';
import './versus.css';

const PICTURES: Record<Opponent, string> = {
  bot: '..ZZ../.ZZZZ./Z.ZZ.Z/ZZZZZZ/.Z..Z.',
  local: '.I..O./III.OO/.I..O./GG..GG/G.GG.G',
};

function VersusPage(): ReactElement {
  const { locale, theme, words } = useSite();
  const [opponent, choose] = useOpponent();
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
      <h1 className="unseen">{`${words.versus}: ${words.opponents[opponent].name}`}</h1>
      <Versus opponent={opponent} keyScope="document" locale={locale} theme={theme} viewerUrl={viewerUrl}>
        <MenuButton label={words.opponentMenu} onClick={() => choose(null)} />
        <Settings />
        <Sound />
        <Records viewerUrl={viewerUrl} />
        {opponent === 'bot' && <Narration />}
        <Saves storageKey="kostky-demo-arcade" />
      </Versus>
    </div>
  );
}

show('versus', <VersusPage />);
