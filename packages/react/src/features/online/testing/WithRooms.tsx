import { useState, type ReactElement, type ReactNode } from 'react';
import { createLocalServer } from '../../../../../server/src/online/testing/local-server.ts';
import { standInForServer } from '../../leaderboard/testing/story-server.ts';
import { BackendContext, openBackend } from '../backend.ts';

export const STAND_IN = 'https://example.org';

/** Forgets the last story's seat. Until the undo, the request that a new `token` makes is answered in this page. */
export function beginAsStranger(): () => void {
  sessionStorage.clear();
  return standInForServer(false, `${STAND_IN}/`);
}

/** Runs the server's own rooms in this page, so that the stories need no server. Each component is a player of its own. */
export function WithRooms({ children }: { children: ReactNode }): ReactElement {
  const [open] = useState((): typeof openBackend => {
    const rooms = createLocalServer({ maxWatchers: 20 });
    return (server, session) =>
      server === STAND_IN
        ? { transport: Object.assign(rooms.wire(), { delayMs: () => 20 }), identify: async () => {} }
        : openBackend(server, session);
  });
  return <BackendContext.Provider value={open}>{children}</BackendContext.Provider>;
}
