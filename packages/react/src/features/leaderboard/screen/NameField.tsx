import type { NameLimits } from '@kostky/protocol';
import { useId, useState, type ReactElement } from 'react';
import { useTetrisControls, useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { useField } from '../../../shared/controls/use-field.ts';
import { nameProblem } from '../../../shared/player/name-problem.ts';
import { PLAYER_WORDS } from '../../../shared/player/words.ts';
import { useTypeToFocus } from './use-type-to-focus.ts';
import { useLeaderboardWords } from './use-words.ts';

interface NameFieldProps {
  name: string | undefined;
  /** The server would not take `name`. */
  isRefused?: boolean;
  limits: NameLimits;
  autoFocus?: boolean;
  /** Takes the letters that are typed into the game, until the player presses Escape in it. */
  takesTyping?: boolean;
  button: string;
  onName: (name: string) => void;
}

/** Not a `<form>`, since the game may stand in one of the site's. */
export function NameField({
  name = '',
  isRefused,
  limits,
  autoFocus,
  takesTyping = false,
  button,
  onName,
}: NameFieldProps): ReactElement {
  const { t } = useLeaderboardWords();
  const [text, setText] = useState(name);
  const field = useField<HTMLInputElement>(({ value }) => setText(value));
  const id = useId();
  const controls = useTetrisControls();
  const [isDeclined, setDeclined] = useState(false);
  useTypeToFocus(field.ref, takesTyping && !isDeclined);
  const playerWords = useTetrisMessages(PLAYER_WORDS);
  const refusal = isRefused && text === name ? t('leaderboard.badName') : undefined;
  const problem = text.trim() ? nameProblem(text, limits, playerWords) : undefined;
  const warning = problem ?? refusal;
  const submit = (): void => (text.trim() && !problem ? onName(text.trim()) : field.ref.current!.focus());

  return (
    <div className="kostky-list kostky-tight kostky-naming">
      <label htmlFor={id} className="kostky-note kostky-minor">
        {t('leaderboard.name')}
      </label>
      <div className="kostky-inline">
        <input
          {...field}
          id={id}
          className="kostky-field"
          defaultValue={name}
          autoFocus={autoFocus}
          autoComplete="nickname"
          enterKeyHint="send"
          spellCheck={false}
          aria-invalid={!!warning}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing) return;
            if (event.key === 'Enter') {
              event.preventDefault();
              submit();
            } else if (event.key === 'Escape' && takesTyping) {
              setDeclined(true);
              controls.focus();
            }
          }}
        />
        <Button onClick={submit}>{button}</Button>
      </div>
      {warning && (
        <div key={warning} role="alert" className="kostky-minor">
          {warning}
        </div>
      )}
    </div>
  );
}
