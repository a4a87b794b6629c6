import { createContext } from 'react';
import type { Session } from '../../shared/player/session.ts';
import { colyseusTransport } from './client/colyseus.ts';
import type { Transport } from './client/transport.ts';

export interface Backend {
  transport: Transport;
  /** Finds out who plays. It never rejects. */
  identify: () => Promise<unknown>;
}

export function openBackend(server: string, session: Session): Backend {
  let isKnown = false;
  const identify = async (): Promise<boolean> => (isKnown ||= await session.refresh());
  // A player who reloads must get back to their seat also while the server refuses all other requests.
  const getHeaders = async (): Promise<Record<string, string>> =>
    (isKnown ? session.getPlayer() : session.getLastPlayer()).getHeaders();
  const { probe, connect } = colyseusTransport(server, getHeaders);

  return {
    identify,
    transport: {
      probe: () => probe().finally(identify),
      async connect(request, listener) {
        const answer = await connect(request, listener);
        if (answer !== 'signedOut') return answer;
        // The site may have a newer token.
        const { account } = session.getPlayer();
        isKnown = await session.refresh();
        if (!isKnown) return 'unreachable';
        return session.getPlayer().account === account ? connect(request, listener) : answer;
      },
    },
  };
}

/** Stories and tests reach a room with no network. */
export const BackendContext = /* @__PURE__ */ createContext(openBackend);
