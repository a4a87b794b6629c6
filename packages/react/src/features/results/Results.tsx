import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { useTetrisAddon, type GameResult } from '../../core.ts';
import { Card } from './Card.tsx';
import { Pace } from './Pace.tsx';
import { useEndedGame } from './use-comparison.ts';

/** The props of `Results`. */
export interface ResultsProps {
  /**
   * Your own content, shown after the button that plays again, or a function that makes it from the result. An
   * element with the class `kostky-button` joins that button's row.
   */
  children?: ReactNode | ((result: GameResult) => ReactNode);
}

function EndedCard(): ReactElement | null {
  const entry = useEndedGame();
  return entry ? <Card entry={entry} /> : null;
}

function SiteContent({ props }: { props: StoreApi<ResultsProps> }): ReactNode {
  const { children } = useStore(props);
  const entry = useEndedGame();
  if (!entry || typeof children !== 'function') return entry && (children as ReactNode);
  const { score, level, lines, pieces, elapsedMs, outcome, replay, assisted } = entry;
  return children({ score, level, lines, pieces, elapsedMs, outcome: outcome!, replay, assisted });
}

/**
 * Shows a finished game in detail and against the player's best, and the pace during a game that is ranked by time.
 * The best comes from `Records`; without it, from the games since it was mounted.
 */
export function Results({ children }: ResultsProps): null {
  const addon = useTetrisAddon('<Results>');
  // The overlay keeps one node, so that the site's content keeps its state when the site renders.
  const [props] = useState(() => createStore<ResultsProps>(() => ({ children })));

  useEffect(() => props.setState({ children }), [props, children]);
  useEffect(() => addon.replaceResult(<EndedCard />), [addon]);
  useEffect(() => addon.addToOverlay(<SiteContent props={props} />), [addon, props]);
  useEffect(() => addon.addToFigures(<Pace />), [addon]);
  return null;
}
