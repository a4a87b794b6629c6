import { useId, type ReactElement } from 'react';
import { createBot } from '../../../engine.ts';
import { useVersusWords } from '../use-words.ts';
import { STRONGEST } from './strengths.ts';

interface StrengthPickerProps {
  strength: number;
  /** The strongest bot beaten, or 0. */
  beaten: number;
  onChange: (strength: number) => void;
}

export function StrengthPicker({ strength, beaten, onChange }: StrengthPickerProps): ReactElement {
  const { t, formatNumber } = useVersusWords();
  const id = useId();
  const pace = t('versus.pace', { speed: formatNumber(createBot({ strength }).piecesPerSecond, 2) });

  return (
    <div className="kostky-list">
      <div id={id} className="kostky-label">
        {t('versus.strength')}
      </div>
      <div className="kostky-strengths" role="group" aria-labelledby={id}>
        {Array.from({ length: STRONGEST }, (_, index) => index + 1).map((level) => (
          <button
            key={level}
            type="button"
            className={level <= beaten ? 'kostky-button kostky-won' : 'kostky-button'}
            aria-pressed={level === strength}
            onClick={() => onChange(level)}
          >
            {level}
          </button>
        ))}
      </div>
      <div className="kostky-note">
        {beaten ? `${pace}\n${t('versus.best', { strength: beaten })}` : pace}
      </div>
    </div>
  );
}
