import { useContext, type ReactElement } from 'react';
import { Button } from '../../../core/components/Button.tsx';
import { Entrance } from '../screen/Entrance.tsx';
import { CodeField, useNameEntry } from '../screen/fields.tsx';
import { DeclineButton } from '../screen/Lobby.tsx';
import { MainButton } from '../screen/MainButton.tsx';
import { useOnlineWords } from '../use-words.ts';
import { RoomContext, useRoomWords } from './context.ts';
import { spaced } from './JoinPanel.tsx';

/** The ways into a room: make one, or join one. */
export function RoomEntrance(): ReactElement {
  const { t } = useRoomWords();
  const online = useOnlineWords();
  const { access } = useContext(RoomContext);
  const { invitation, role } = access;
  const { field, enter } = useNameEntry(access, invitation ?? 'group');
  const isScreen = role === 'screen';

  if (invitation) {
    return (
      <Entrance
        access={access}
        title={t('room.title')}
        lead={t('room.invited', { code: spaced(invitation) })}
      >
        {field}
        <MainButton onClick={() => enter(invitation)}>{online.t('online.join')}</MainButton>
        <DeclineButton access={access} />
      </Entrance>
    );
  }
  return (
    <Entrance access={access} title={t('room.title')} lead={t('room.lead')}>
      {!isScreen && field}
      <MainButton onClick={() => enter('group', 'presenter')}>{t('room.present')}</MainButton>
      {!isScreen && <Button onClick={() => enter('group')}>{t('room.play')}</Button>}
      <CodeField onCode={enter} />
    </Entrance>
  );
}
