import {
  Autoplay,
  Effects,
  GamepadInput,
  Hint,
  Narration,
  Records,
  Results,
  Saves,
  Sound,
  Tetris,
  type TetrisControls,
} from 'kostky';
import { Race, Review } from 'kostky/training';
import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { ARCADE_KEY, COUNTDOWN_MS } from '../site/games.ts';
import { mayTakeFocus } from '../site/may-take-focus.ts';
import { MenuButton } from '../site/MenuButton.tsx';
import { hrefFrom, RACE_PATH, ROUTES } from '../site/routes.ts';
import { Settings } from '../site/Settings.tsx';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import { useHeadingFocus } from '../site/use-heading-focus.ts';
import 'kostky/training.css';
import './arcade.css';
import { DEFAULT_CHOICE, useChoice } from './choice.ts';
import { Coach } from './Coach.tsx';
import { FollowChoice } from './FollowChoice.tsx';
import { KeepResult } from './KeepResult.tsx';
import { ModeGoal } from './ModeGoal.tsx';
import { ModeMenu } from './ModeMenu.tsx';
import { ReportBests, type Bests } from './ReportBests.tsx';
import { ReportPause } from './ReportPause.tsx';
import { ShareReplay } from './ShareReplay.tsx';

function ArcadePage(): ReactElement {
  const { look, words } = useSite();
  const { choice, isOpen, open, adopt, close } = useChoice();
  const [bests, setBests] = useState<Bests>({});
  const [isPaused, setPaused] = useState(false);
  const game = useRef<TetrisControls>(null);

  useEffect(() => {
    if (!isOpen) game.current!.pause();
    else if (mayTakeFocus()) game.current!.focus();
  }, [isOpen]);
  useHeadingFocus(isOpen);

  // The game is there behind the menu, so that a saved one can open the arena at once.
  return (
    <>
      {!isOpen && (
        <ModeMenu
          startLevel={(choice ?? DEFAULT_CHOICE).startLevel}
          bests={bests}
          paused={isPaused ? (choice ?? DEFAULT_CHOICE) : null}
          onChoose={open}
        />
      )}
      <div className="stage" hidden={!isOpen}>
        <h1 className="unseen">{`${words.arcade}: ${words.modes[(choice ?? DEFAULT_CHOICE).mode].name}`}</h1>
        <Tetris
          ref={game}
          {...choice}
          layout="arena"
          rules="modern"
          countdownMs={COUNTDOWN_MS}
          keyScope={isOpen ? 'document' : 'none'}
          {...look}
          className="arcade"
          style={{ '--bot-label': JSON.stringify(words.botPlays) } as CSSProperties}
        >
          <MenuButton label={words.modeMenu} onClick={close} />
          <Settings />
          <Sound />
          <Effects />
          <Records viewerUrl={hrefFrom('arcade', ROUTES.viewer)} />
          <Hint />
          {isOpen && <Autoplay attract={false} />}
          <Narration />
          <Saves storageKey={ARCADE_KEY} />
          {isOpen && <GamepadInput />}
          <Review />
          <Results>{(result) => result.replay && <ShareReplay result={result} />}</Results>
          <Race raceUrl={hrefFrom('arcade', RACE_PATH)} />
          <ModeGoal />
          <ReportBests onBests={setBests} />
          <ReportPause onChange={setPaused} />
          <Coach />
          <FollowChoice choice={choice} onAdopt={adopt} />
          <KeepResult isOpen={isOpen} />
        </Tetris>
      </div>
    </>
  );
}

show('arcade', <ArcadePage />);
