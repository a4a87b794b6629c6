import { Narration, Records, Results, Tetris } from 'kostky';
import { Finesse, Race, Review } from 'kostky/training';
import { useMemo, type ReactElement } from 'react';
import { COUNTDOWN_MS } from '../site/games.ts';
import { hrefFrom, RACE_PATH, ROUTES } from '../site/routes.ts';
import { playSample } from '../site/sample.ts';
import { useSite } from '../site/Site.tsx';
import { Tools, useGameProps, type DrillProps } from './Tools.tsx';
import { useFragment } from './use-fragment.ts';

/** Races the replay after `#`, whose player `?name=` may name, and else the bot. */
export function RaceDrill({ onLeave }: DrillProps): ReactElement {
  const { bot } = useSite().words;
  const fragment = useFragment();
  const replay = useMemo(() => fragment || playSample(), [fragment]);
  const name = fragment ? new URLSearchParams(location.search).get('name')?.slice(0, 40) : bot;

  return (
    <Tetris {...useGameProps()} layout="arena" rules="modern" mode="sprint" countdownMs={COUNTDOWN_MS}>
      <Tools onLeave={onLeave} />
      <Records viewerUrl={hrefFrom('training', ROUTES.viewer)} />
      <Narration />
      <Review />
      <Results />
      <Race replay={replay} name={name} raceUrl={hrefFrom('training', RACE_PATH)} />
      <Finesse />
    </Tetris>
  );
}
