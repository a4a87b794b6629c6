import {
  Autoplay,
  GamepadInput,
  Hint,
  Narration,
  Records,
  Saves,
  SettingsPanel,
  Sound,
  Tetris,
} from 'kostky';
import { useCallback, useState, type CSSProperties, type ReactElement } from 'react';
import { Gestures } from '../site/Gestures.tsx';
import { Heading } from '../site/Heading.tsx';
import { hrefFrom, ROUTES } from '../site/routes.ts';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import './arcade.css';
import { DEFAULT_CHOICE, readChoice, writeChoice, type Choice } from './choice.ts';
import { FollowChoice } from './FollowChoice.tsx';
import { OverlayExtras } from './OverlayExtras.tsx';
import { Picker } from './Picker.tsx';
import { ShareTheme } from './ShareTheme.tsx';

function ArcadePage(): ReactElement {
  const { locale, theme, words } = useSite();
  const [choice, setChoice] = useState(readChoice);
  const choose = useCallback((next: Choice) => {
    setChoice(next);
    writeChoice(next);
  }, []);

  return (
    <Tetris
      {...choice}
      rules="modern"
      keyScope="document"
      locale={locale}
      theme={theme}
      className="arcade"
      style={{ '--bot-label': JSON.stringify(words.botPlays) } as CSSProperties}
      header={
        <Heading title={words.arcade}>
          <Picker choice={choice ?? DEFAULT_CHOICE} onChoose={choose} />
        </Heading>
      }
    >
      <Gestures hold />
      <Hint />
      <Autoplay attract={false} />
      <Sound />
      <Narration />
      <SettingsPanel />
      <Records viewerUrl={hrefFrom('arcade', ROUTES.viewer)} />
      <Saves storageKey="kostky-demo-arcade" />
      <ShareTheme />
      <GamepadInput />
      <OverlayExtras />
      <FollowChoice choice={choice} onChoose={choose} />
    </Tetris>
  );
}

show('arcade', <ArcadePage />);
