import { readCode } from '@kostky/protocol';
import { useCallback, useEffect, useState, type InputHTMLAttributes, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { listen } from '../../../core/dom/listen.ts';
import { useField } from '../../../shared/controls/use-field.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import type { RoomClient } from '../client/room-client.ts';
import type { Refusal, Transport } from '../client/transport.ts';
import { keepName, readName } from '../stored.ts';
import { useOnlineWords } from '../use-words.ts';
import { MainButton } from './MainButton.tsx';
import type { RoomSession } from './use-room-session.ts';

/** More than a room shows, and little enough for one message. */
const MAX_NAME_LENGTH = 256;

const drawKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

interface TextFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  onText: (text: string) => void;
  onEnter: () => void;
}

function TextField({ onText, onEnter, ...props }: TextFieldProps): ReactElement {
  const field = useField<HTMLInputElement>(useCallback(({ value }) => onText(value), [onText]));
  return (
    <input
      {...props}
      {...field}
      className="kostky-field kostky-text-field"
      spellCheck={false}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && onEnter()}
    />
  );
}

/** Why online play cannot work. It is asked again on request, and when the device comes online. */
function useObstacle(transport: Transport): [Refusal | undefined, () => void] {
  const addon = useTetrisAddon();
  const [obstacle, setObstacle] = useState<Refusal>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isWanted = true;
    const probe = (): void => void transport.probe().then((found) => isWanted && setObstacle(found));
    const stopListening = listen(gameWindow(addon), { online: probe });
    probe();
    return () => {
      isWanted = false;
      stopListening();
    };
  }, [addon, attempt, transport]);

  return [obstacle, () => setAttempt(attempt + 1)];
}

interface LobbyProps extends RoomSession {
  client: RoomClient;
  transport: Transport;
  givenName: string | undefined;
}

export function Lobby({
  client,
  transport,
  givenName,
  invitation,
  dismissInvitation,
}: LobbyProps): ReactElement {
  const { t } = useOnlineWords();
  const addon = useTetrisAddon();
  const { focus } = useTetrisControls();
  const trouble = useStore(client.store, (state) => state.trouble);
  const [obstacle, probeAgain] = useObstacle(transport);
  const [name, setName] = useState('');
  const [typedCode, setTypedCode] = useState('');
  const [mistyped, setMistyped] = useState<string>();

  // Storage is not there on a server.
  useEffect(() => setName(readName(gameWindow(addon))), [addon]);

  function enter(room: string): void {
    if (givenName === undefined) keepName(gameWindow(addon), name);
    focus();
    client.enter({ room, key: drawKey(), name: (givenName ?? name).slice(0, MAX_NAME_LENGTH) });
  }

  function join(): void {
    const code = readCode(typedCode);
    if (code) enter(code);
    else setMistyped(typedCode);
  }

  function decline(): void {
    focus();
    dismissInvitation();
  }

  // What became of the room says more than that its server is silent.
  const cause = obstacle === 'unreachable' ? (trouble ?? obstacle) : (obstacle ?? trouble);
  const problem = mistyped === typedCode ? 'badCode' : cause;
  const head = (
    <>
      <div className="kostky-match-title">
        {t(invitation && !obstacle ? 'online.invited' : 'online.title')}
      </div>
      {problem ? (
        <div key="problem" className="kostky-warning" role="alert">
          {t(`online.trouble.${problem}`)}
        </div>
      ) : (
        <div className="kostky-note">
          {invitation ? t('online.room', { code: invitation }) : t('online.lead')}
        </div>
      )}
    </>
  );
  if (obstacle) {
    return (
      <>
        {head}
        <MainButton onClick={probeAgain}>{t('online.retry')}</MainButton>
      </>
    );
  }

  return (
    <>
      {head}
      {givenName === undefined && (
        <label className="kostky-labelled">
          <span className="kostky-label">{t('online.name')}</span>
          <TextField
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autoComplete="nickname"
            dir="auto"
            onText={setName}
            onEnter={() => enter(invitation ?? 'quick')}
          />
        </label>
      )}
      <MainButton onClick={() => enter(invitation ?? 'quick')}>
        {t(invitation ? 'online.join' : 'online.quick')}
      </MainButton>
      {invitation ? (
        <Button onClick={decline}>{t('online.decline')}</Button>
      ) : (
        <>
          <Button onClick={() => enter('new')}>{t('online.invite')}</Button>
          <div className="kostky-inline kostky-by-code">
            <TextField
              value={typedCode}
              aria-label={t('online.code')}
              placeholder={t('online.code')}
              autoComplete="off"
              autoCapitalize="characters"
              onText={setTypedCode}
              onEnter={join}
            />
            <Button onClick={join}>{t('online.join')}</Button>
          </div>
        </>
      )}
    </>
  );
}
