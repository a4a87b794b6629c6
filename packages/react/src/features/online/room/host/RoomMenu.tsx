import { useState, type ReactElement } from 'react';
import { Button } from '../../../../core/components/Button.tsx';
import { COPY_ICON } from '../../../../core/components/icons.ts';
import { CopyField } from '../../../../shared/controls/CopyField.tsx';
import { Dialog } from '../../../../shared/controls/Dialog.tsx';
import { useCopy } from '../../../../shared/controls/use-copy.ts';
import { useOnlineWords } from '../../use-words.ts';
import { useClient, useRoom, useRoomWords, useView } from '../context.ts';
import { useLink } from '../JoinPanel.tsx';
import { Roster } from '../Roster.tsx';
import { PlayerDialog } from './PlayerDialog.tsx';
import { TableButton } from './TableButton.tsx';

const PEOPLE =
  'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15a6 6 0 0 1 2.5 5';

/** The field is there for a page over plain HTTP, which has no clipboard. */
function Link({ label, href }: { label: string; href: string }): ReactElement {
  const { t } = useRoomWords();
  const online = useOnlineWords();
  const [copy, { outcome }] = useCopy(href);
  return (
    <div>
      <div className="kostky-inline kostky-room-copy">
        <CopyField className="kostky-labelled kostky-grow" label={label} text={href} />
        <Button
          icon={COPY_ICON}
          aria-label={`${t('room.copy')}: ${label}`}
          title={t('room.copy')}
          onClick={copy}
        />
      </div>
      <div className="kostky-note" role="status">
        {outcome && online.t(outcome === 'done' ? 'online.copied' : 'online.copyFailed')}
      </div>
    </div>
  );
}

function Menu({ onPick, onClose }: { onPick: (seat: number) => void; onClose: () => void }): ReactElement {
  const { t } = useRoomWords();
  const { send } = useClient();
  const { isLocked, seats, host, phase } = useView();
  const code = useRoom((state) => state.code) ?? '';
  const stream = useRoom((state) => state.streamKey) ?? '';
  const linkWith = useLink();
  const { plays } = seats[host!]!;

  return (
    <Dialog title={t('room.menu')} onClose={onClose} wide>
      <div className="kostky-row">
        <Button aria-pressed={isLocked} onClick={() => send({ type: 'lock', isLocked: !isLocked })}>
          {t('room.lock')}
        </Button>
        {(phase === 'waiting' || phase === 'over') && (
          <Button aria-pressed={plays} onClick={() => send({ type: 'plays', plays: !plays })}>
            {t('room.playToo')}
          </Button>
        )}
        <TableButton />
      </div>
      <Roster onPick={onPick} />
      <Link label={t('room.inviteLink')} href={linkWith({ room: code })} />
      <Link label={t('room.screenLink')} href={linkWith({ room: code, view: 'screen' })} />
      <Link label={t('room.streamLink')} href={linkWith({ stream })} />
    </Dialog>
  );
}

/** The host's button for all that is not the next round: the lock, the players, the links and the table. */
export function RoomMenu(): ReactElement {
  const { t } = useRoomWords();
  const [open, setOpen] = useState<'menu' | number>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Button
        icon={PEOPLE}
        className="kostky-room-menu"
        aria-label={t('room.menu')}
        onClick={() => setOpen('menu')}
      >
        {t('room.menu')}
      </Button>
      {open === 'menu' && <Menu onPick={setOpen} onClose={close} />}
      {typeof open === 'number' && <PlayerDialog seat={open} onClose={close} />}
    </>
  );
}
