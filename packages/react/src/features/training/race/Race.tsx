import { addRival } from '@kostky/runtime';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisState } from '../../../core.ts';
import { useGameStore } from '../../../core/hooks/context.ts';
import { createGame, gameOptions } from '../../../engine.ts';
import { OverlayAlert } from '../../../shared/controls/OverlayAlert.tsx';
import { hasAssistedMark } from '../../viewer/assisted-mark.ts';
import { RaceButtons, Refusal, Standing } from './notices.tsx';
import { loadRival, RIVAL, type Rival } from './rival.ts';
import { RivalBoard } from './RivalBoard.tsx';
import { RACE_WORDS } from './words.ts';

/** The props of `Race`. */
export interface RaceProps {
  /** The game to race: a replay, or a link or a message that has one. Its options replace the game's. */
  replay?: string;
  /**
   * Who played it.
   * @default 'Soupeř', in the game's language
   */
  name?: string;
  /** Your page that passes what follows `#` to `replay`. With it, the result offers a link that challenges a friend. */
  raceUrl?: string;
}

/** A replay leaves these out where it has none, and the game's props would fill them in. */
const UNSTATED = { setup: undefined, goal: undefined, versus: undefined };

/** Plays a replay beside the game, with the same pieces, and shows who leads. The result offers a race with the best. */
export function Race({ replay, name, raceUrl }: RaceProps): ReactElement | null {
  const addon = useTetrisAddon('<Race>');
  const controls = useTetrisControls();
  const { runtime } = useGameStore('<Race>');
  const { t } = useTetrisMessages(RACE_WORDS);
  const loaded = useMemo(() => (replay ? loadRival(replay) : undefined), [replay]);
  const given = loaded?.ok ? loaded.value : undefined;
  /** The race against the best lasts for the one game that has these options. */
  const [best, setBest] = useState<{ rival: Rival; game: unknown }>();
  const [game, isPlayers] = useTetrisState(
    (state, { driver }) => [gameOptions(state), driver === 'player'] as const,
  );

  const isAgainstBest = best?.game === game;
  const isAgainstGiven = useMemo(() => given?.isRacedWith(game), [game, given]);
  const rival = isPlayers && (isAgainstBest ? best.rival : isAgainstGiven && given);
  const isAssisted = useMemo(() => !!given && hasAssistedMark(replay!), [given, replay]);
  const givenName = name || t('race.rival');
  const shownName = isAgainstBest
    ? t('race.best')
    : isAssisted
      ? t('race.assisted', { name: givenName })
      : givenName;

  useEffect(() => {
    if (!given) return;
    addon.setNextOptions({ ...UNSTATED, ...given.timeline.options });
    if (!given.isRacedWith(gameOptions(controls.getState()))) addon.reset();
    return () => addon.setNextOptions({});
  }, [addon, controls, given]);

  useEffect(() => (rival ? addRival(runtime, RIVAL, rival.timeline) : undefined), [runtime, rival]);

  useEffect(() => {
    if (!rival) return;
    const removeBoard = addon.addToFigures(<RivalBoard rival={rival} name={shownName} />);
    const removeStanding = addon.addToOverlay(<Standing rival={rival} name={shownName} />);
    return () => {
      removeBoard();
      removeStanding();
    };
  }, [addon, rival, shownName]);

  useEffect(() => {
    function raceBest(text: string): void {
      const found = loadRival(text);
      if (!found.ok) return;
      const ready = createGame(found.value.timeline.options);
      setBest({ rival: found.value, game: gameOptions(ready) });
      addon.load(ready, []);
      controls.start();
    }
    return addon.addToOverlay(<RaceButtons url={raceUrl} onRaceBest={raceBest} />);
  }, [addon, controls, raceUrl]);

  const refusal = useMemo(() => loaded && !loaded.ok && <Refusal reason={loaded.reason} />, [loaded]);
  return refusal ? <OverlayAlert>{refusal}</OverlayAlert> : null;
}
