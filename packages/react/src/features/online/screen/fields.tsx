import { readCode, readStreamKey } from '@kostky/protocol';
import {
  useCallback,
  useId,
  useState,
  useSyncExternalStore,
  type InputHTMLAttributes,
  type ReactElement,
} from 'react';
import { useTetrisControls, useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { useField } from '../../../shared/controls/use-field.ts';
import { nameProblem } from '../../../shared/player/name-problem.ts';
import type { Session, SessionState } from '../../../shared/player/session.ts';
import { PLAYER_WORDS } from '../../../shared/player/words.ts';
import { MAX_NAME_LENGTH, type RoomAccess } from '../use-room-access.ts';
import { useOnlineWords } from '../use-words.ts';

interface TextFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  onText: (text: string) => void;
  onEnter: () => void;
}

export function TextField({ onText, onEnter, ...props }: TextFieldProps): ReactElement {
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

const subscribeToNothing = (): (() => void) => () => {};

function useSessionState(session: Session | undefined): SessionState<unknown> | undefined {
  const read = (): SessionState<unknown> | undefined => session?.store.getState();
  return useSyncExternalStore(session?.store.subscribe ?? subscribeToNothing, read, read);
}

/** Says why the server would refuse a name. An empty one is no name, which it allows. */
export function useNameProblem(session: Session | undefined, name: string): string | undefined {
  const words = useTetrisMessages(PLAYER_WORDS);
  const limits = useSessionState(session)?.nameLimits;
  return limits && name.trim() ? nameProblem(name, limits, words) : undefined;
}

interface NameEntry {
  /** `null` if the site gives the name. */
  field: ReactElement | null;
  /** Stores the name and enters, unless the name would be refused. */
  enter: RoomAccess['enter'];
}

/** Enter in the field goes to `room`. */
export function useNameEntry({ session, givenName, enter: enterRoom }: RoomAccess, room: string): NameEntry {
  const { t } = useOnlineWords();
  const { focus } = useTetrisControls();
  const state = useSessionState(session);
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? state?.name ?? '';
  const isAsked = givenName === undefined && !state?.nameFromSite;
  const problem = useNameProblem(session, isAsked ? name : '');

  const enter: NameEntry['enter'] = (...place) => {
    if (problem) return;
    if (isAsked && typed !== undefined) {
      // The server hears of it with the request for a seat.
      session?.getPlayer().setName(typed.trim());
      session?.reload();
    }
    focus();
    enterRoom(...place);
  };

  const field = (
    <div className="kostky-labelled">
      <label className="kostky-labelled">
        <span className="kostky-label">{t('online.name')}</span>
        <TextField
          value={name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
          enterKeyHint="go"
          dir="auto"
          aria-invalid={!!problem}
          aria-describedby={problem && id}
          onText={setTyped}
          onEnter={() => enter(room)}
        />
      </label>
      {problem && (
        <div id={id} className="kostky-warning" role="alert">
          {problem}
        </div>
      )}
    </div>
  );
  return { field: isAsked ? field : null, enter };
}

/** Takes a room's code, or a whole link. */
export function CodeField({ onCode }: { onCode: (code: string) => void }): ReactElement {
  const { t } = useOnlineWords();
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState<string>();

  function submit(): void {
    const code = readCode(typed) ?? readStreamKey(typed);
    if (code) onCode(code);
    else setMistyped(typed);
  }

  return (
    <>
      <div className="kostky-inline kostky-by-code">
        <TextField
          value={typed}
          aria-label={t('online.code')}
          placeholder={t('online.code')}
          autoComplete="off"
          autoCapitalize="characters"
          onText={setTyped}
          onEnter={submit}
        />
        <Button onClick={submit}>{t('online.join')}</Button>
      </div>
      {mistyped === typed && (
        <div className="kostky-warning" role="alert">
          {t('online.trouble.badCode')}
        </div>
      )}
    </>
  );
}
