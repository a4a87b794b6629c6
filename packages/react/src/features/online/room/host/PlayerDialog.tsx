import type { HostMessage } from '@kostky/protocol';
import { useContext, useState, type ReactElement } from 'react';
import { Button } from '../../../../core/components/Button.tsx';
import { BIN_ICON } from '../../../../core/components/icons.ts';
import { Dialog } from '../../../../shared/controls/Dialog.tsx';
import { TextField, useNameProblem } from '../../screen/fields.tsx';
import { MAX_NAME_LENGTH } from '../../use-room-access.ts';
import { hasTeams, RoomContext, TEAMS, useNames, useRoomWords, useView } from '../context.ts';

/** What the host can do with one player. */
export function PlayerDialog({ seat, onClose }: { seat: number; onClose: () => void }): ReactElement | null {
  const { t } = useRoomWords();
  const { client, session } = useContext(RoomContext).access;
  const view = useView();
  const nameOf = useNames();
  const player = view.seats[seat];
  const [name, setName] = useState(player?.name ?? '');
  const problem = useNameProblem(session, name);
  if (!player) return null;
  const isOther = seat !== view.host;
  const mayChangeTeam = hasTeams(view) && view.phase !== 'playing';

  function command(message: HostMessage): void {
    client.send(message);
    onClose();
  }
  const rename = (): void => void (problem || command({ type: 'rename', seat, name }));

  return (
    <Dialog title={nameOf(seat)} onClose={onClose}>
      <div className="kostky-row">
        <Button onClick={() => command({ type: 'rename', seat, name: '' })}>{t('room.hideName')}</Button>
        {isOther && (
          <Button icon={BIN_ICON} onClick={() => command({ type: 'remove', seat })}>
            {t('room.remove')}
          </Button>
        )}
      </div>
      <div className="kostky-inline kostky-rename">
        <TextField
          value={name}
          aria-label={t('room.newName')}
          aria-invalid={!!problem}
          maxLength={MAX_NAME_LENGTH}
          dir="auto"
          onText={setName}
          onEnter={rename}
        />
        <Button onClick={rename}>{t('room.rename')}</Button>
      </div>
      {problem && (
        <div className="kostky-warning" role="alert">
          {problem}
        </div>
      )}
      {mayChangeTeam && (
        <div className="kostky-row" role="group" aria-label={t('room.teams')}>
          {TEAMS.slice(0, view.setup.teams).map((word, team) => (
            <Button
              key={word}
              aria-pressed={team === player.team}
              onClick={() => command({ type: 'team', seat, team })}
            >
              {t(word)}
            </Button>
          ))}
        </div>
      )}
      {isOther && !player.strength && player.presence !== 'dropped' && (
        <Button onClick={() => command({ type: 'handOver', seat })}>{t('room.handOver')}</Button>
      )}
    </Dialog>
  );
}
