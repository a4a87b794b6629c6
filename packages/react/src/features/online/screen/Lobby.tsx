import type { ReactElement } from 'react';
import { useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { KeyHelp } from '../../../shared/controls/KeyHelp.tsx';
import type { RoomAccess } from '../use-room-access.ts';
import { useOnlineWords } from '../use-words.ts';
import { Entrance } from './Entrance.tsx';
import { CodeField, useNameEntry } from './fields.tsx';
import { MainButton } from './MainButton.tsx';

export function DeclineButton({ access }: { access: RoomAccess }): ReactElement {
  const { t } = useOnlineWords();
  const { focus } = useTetrisControls();

  function decline(): void {
    focus();
    access.dismissInvitation();
  }
  return <Button onClick={decline}>{t('online.decline')}</Button>;
}

/** The ways into a duel. */
export function Lobby({ access }: { access: RoomAccess }): ReactElement {
  const { t } = useOnlineWords();
  const { invitation } = access;
  const { field, enter } = useNameEntry(access, invitation ?? 'quick');

  return (
    <Entrance
      access={access}
      title={t(invitation ? 'online.invited' : 'online.title')}
      lead={invitation ? t('online.room', { code: invitation }) : t('online.lead')}
    >
      {field}
      <MainButton onClick={() => enter(invitation ?? 'quick')}>
        {t(invitation ? 'online.join' : 'online.quick')}
      </MainButton>
      {invitation ? (
        <DeclineButton access={access} />
      ) : (
        <>
          <Button onClick={() => enter('new')}>{t('online.invite')}</Button>
          <CodeField onCode={enter} />
        </>
      )}
      <KeyHelp />
    </Entrance>
  );
}
