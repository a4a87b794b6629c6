// The time between joining a room and the match.
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { COPY_ICON, LEFT_ICON } from '../../../core/components/icons.ts';
import { useCopy } from '../../../shared/controls/use-copy.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import type { RoomClient } from '../client/room-client.ts';
import { useOnlineWords } from '../use-words.ts';
import { MainButton } from './MainButton.tsx';

function Pulse(): ReactElement {
  return (
    <span className="kostky-pulse" aria-hidden>
      <span />
      <span />
      <span />
      <span />
    </span>
  );
}

function useWaitingTitle(client: RoomClient): string {
  const { t } = useOnlineWords();
  return t(
    useStore(client.store, ({ view, ticket, isConnected }) => {
      if (!view || !isConnected) return 'online.connecting';
      return ticket!.room === 'quick' ? 'online.looking' : 'online.waiting';
    }),
  );
}

function Invitation({ code, inviteUrl }: { code: string; inviteUrl: string | undefined }): ReactElement {
  const addon = useTetrisAddon();
  const { t } = useOnlineWords();
  const { location } = gameWindow(addon);
  const link = new URL(inviteUrl ?? '', location.href);
  link.searchParams.set('room', code);
  const [copy, { outcome }] = useCopy(link.href);

  return (
    <>
      <div className="kostky-note">{t('online.passOn')}</div>
      <div className="kostky-room-code" translate="no">
        {code}
      </div>
      <div className="kostky-room-link" translate="no">
        {link.href}
      </div>
      <MainButton icon={COPY_ICON} onClick={copy}>
        {t('online.copy')}
      </MainButton>
      <div className="kostky-room-note" role="status">
        {outcome && t(outcome === 'done' ? 'online.copied' : 'online.copyFailed')}
      </div>
    </>
  );
}

interface WaitingProps {
  client: RoomClient;
  inviteUrl: string | undefined;
  onBot: () => void;
}

export function Waiting({ client, inviteUrl, onBot }: WaitingProps): ReactElement {
  const { t } = useOnlineWords();
  const { focus } = useTetrisControls();
  const view = useStore(client.store, (state) => state.view);
  const isQuick = useStore(client.store, ({ ticket }) => ticket?.room === 'quick');
  const title = useWaitingTitle(client);
  const isFull = view?.seats.length === 2;

  function cancel(): void {
    focus();
    client.leave();
  }

  return (
    <>
      <Pulse />
      <div className="kostky-match-title" role="status">
        {title}
      </div>
      {view && !isQuick && !isFull && <Invitation code={view.code} inviteUrl={inviteUrl} />}
      {view && (isQuick || isFull) && (
        <div className="kostky-note">{t(isQuick ? 'online.beginsAtOnce' : 'online.notLooking')}</div>
      )}
      <div className="kostky-row">
        {view && (
          <MainButton isMain={isQuick} onClick={onBot}>
            {t('online.bot')}
          </MainButton>
        )}
        <Button onClick={cancel}>{t('online.cancel')}</Button>
      </div>
    </>
  );
}

/** Stands above a game against the bot. */
export function WaitingBar({ client, onBack }: { client: RoomClient; onBack: () => void }): ReactElement {
  const { t } = useOnlineWords();
  return (
    <div className="kostky-inline kostky-waiting-bar">
      <Button icon={LEFT_ICON} onClick={onBack}>
        {t('online.back')}
      </Button>
      <Pulse />
      <span role="status">{useWaitingTitle(client)}</span>
    </div>
  );
}
