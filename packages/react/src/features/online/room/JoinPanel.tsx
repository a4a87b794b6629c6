import { useContext, type ReactElement } from 'react';
import { useTetrisAddon } from '../../../core.ts';
import { QrCode } from '../../../shared/controls/QrCode.tsx';
import { gameWindow } from '../../../shared/game/page.ts';
import { linkTo } from '../links.ts';
import { RoomContext, useRoom, useRoomWords, useView } from './context.ts';

/** Two groups of three are easier to read out. */
export const spaced = (code: string): string => `${code.slice(0, 3)}\u00a0${code.slice(3)}`;

export function useLink(): (query: Record<string, string>) => string {
  const addon = useTetrisAddon();
  const { inviteUrl } = useContext(RoomContext);
  return (query) => linkTo(gameWindow(addon), inviteUrl, query);
}

/** How to join: a QR code, the address and the code. A stream shows none of it. */
export function JoinPanel({ isSmall = false }: { isSmall?: boolean }): ReactElement | null {
  const { t } = useRoomWords();
  const { isLocked } = useView();
  const code = useRoom((state) => state.code);
  const linkWith = useLink();
  if (!code) return null;
  const { host, pathname } = new URL(linkWith({}));

  return (
    <div
      className={isSmall ? 'kostky-join kostky-join-small' : 'kostky-join'}
      data-locked={isLocked || undefined}
    >
      <QrCode className="kostky-join-qr" text={linkWith({ room: code })} label={t('room.qrCode')} />
      <div className="kostky-join-text">
        <div className="kostky-join-address" translate={isLocked || isSmall ? undefined : 'no'}>
          {isLocked ? t('room.locked') : isSmall ? t('room.joinUs') : host + pathname.replace(/\/$/, '')}
        </div>
        <div className="kostky-join-code" translate="no">
          {spaced(code)}
        </div>
      </div>
    </div>
  );
}
