import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon } from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import type { Refusal, Transport } from '../client/transport.ts';
import type { RoomAccess } from '../use-room-access.ts';
import { useOnlineWords } from '../use-words.ts';
import { MainButton } from './MainButton.tsx';

/** A try that fails at once is shown for this long, or the button would seem to do nothing. */
const LEAST_TRY_MS = 600;

interface Obstacle {
  obstacle: Refusal | undefined;
  isTrying: boolean;
  tryAgain: () => void;
}

/** Why online play cannot work. It is asked again on request, and when the device comes online. */
function useObstacle(transport: Transport): Obstacle {
  const addon = useTetrisAddon();
  const [found, setFound] = useState<{ obstacle?: Refusal | undefined; attempt: number }>({ attempt: 0 });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function probe(): Promise<void> {
      const obstacle = await transport.probe();
      if (!isWanted) return;
      if (obstacle && attempt) timer = setTimeout(() => setFound({ obstacle, attempt }), LEAST_TRY_MS);
      else setFound({ obstacle, attempt });
    }
    const stopListening = listen(gameWindow(addon), { online: probe });
    void probe();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      stopListening();
    };
  }, [addon, attempt, transport]);

  return {
    obstacle: found.obstacle,
    isTrying: found.attempt !== attempt,
    tryAgain: () => setAttempt(found.attempt + 1),
  };
}

interface EntranceProps {
  access: RoomAccess;
  title: string;
  lead: string;
  /** The ways into a room. */
  children: ReactNode;
}

/** The card outside any room. It says why the last one has ended, or why none can be reached. */
export function Entrance({ access, title, lead, children }: EntranceProps): ReactElement {
  const { t } = useOnlineWords();
  const trouble = useStore(access.client.store, (state) => state.trouble);
  const { obstacle, isTrying, tryAgain } = useObstacle(access.transport);
  // What became of the room says more than that its server is silent.
  const problem = obstacle === 'unreachable' ? (trouble ?? obstacle) : (obstacle ?? trouble);

  return (
    <>
      <div className="kostky-match-title">{title}</div>
      {problem && !isTrying ? (
        <div key="problem" className="kostky-warning" role="alert">
          {t(`online.trouble.${problem}`)}
        </div>
      ) : (
        <div className="kostky-note">{isTrying ? t('online.connecting') : lead}</div>
      )}
      {obstacle ? <MainButton onClick={tryAgain}>{t('online.retry')}</MainButton> : children}
    </>
  );
}
