// The time between joining a room and the match.
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { COPY_ICON, LEFT_ICON } from '../../../core/components/icons.ts';
import { useCopy } from '../../../shared/controls/use-copy.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { KeyHelp } from '../../../shared/controls/KeyHelp.tsx';
import type { RoomClient } from '../client/room-client.ts';
import { linkTo } from '../links.ts';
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
    useStore(client.store, ({ isSearching, isConnected, view, seat }) => {
      if (!isConnected) return 'online.connecting';
      if (view && seat === null) return 'online.watching';
      return isSearching ? 'online.looking' : 'online.waiting';
    }),
  );
}

function Invitation({ code, inviteUrl }: { code: string; inviteUrl: string | undefined }): ReactElement {
  const addon = useTetrisAddon();
  const { t } = useOnlineWords();
  const link = linkTo(gameWindow(addon), inviteUrl, { room: code });
  const [copy, { outcome }] = useCopy(link);

  return (
    <>
      <div className="kostky-note">{t('online.passOn')}</div>
      <div className="kostky-room-code" translate="no">
        {code}
      </div>
      <div className="kostky-room-link" translate="no">
        {link}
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
  /** With it, the bot can be played meanwhile. */
  onBot?: () => void;
}

export function Waiting({ client, inviteUrl, onBot }: WaitingProps): ReactElement {
  const { t } = useOnlineWords();
  const { focus } = useTetrisControls();
  const { view, code, seat, isSearching } = useStore(client.store);
  const title = useWaitingTitle(client);
  // Nobody can be invited to an owner's room.
  const isFull = !!view && (Object.keys(view.seats).length === 2 || !!view.startWith);
  const isWatching = !!view && seat === null;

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
      {code && !isSearching && !isFull && <Invitation code={code} inviteUrl={inviteUrl} />}
      {(isSearching || isFull) && (
        <div className="kostky-note">{t(isSearching ? 'online.beginsAtOnce' : 'online.notLooking')}</div>
      )}
      {isWatching && !!view.startWith && <div className="kostky-note">{t('online.reserved')}</div>}
      <div className="kostky-row">
        {onBot && (view || isSearching) && (
          <MainButton isMain={isSearching} onClick={onBot}>
            {t('online.bot')}
          </MainButton>
        )}
        <Button onClick={cancel}>{t('online.cancel')}</Button>
      </div>
      {(isSearching || isFull) && !isWatching && <KeyHelp />}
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
