import { useId, useState, type ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import type { Handling } from '../../engine.ts';
import { useField } from '../../shared/controls/use-field.ts';
import { inUnit, LONGEST_MS, readDuration, type Unit } from './duration.ts';
import { Choices, Range, Section } from './fields.tsx';
import type { Settings } from './use-settings.ts';
import { WORDS } from './words.ts';

const UNITS = ['ms', 'frames'] as const;
/** The longest times that anyone plays with. A longer one stretches its slider. */
const MAX_MS: Handling = { repeatDelayMs: 500, repeatRateMs: 200, softDropRateMs: 200 };

interface DurationProps {
  name: keyof Handling;
  ms: number;
  unit: Unit;
  onChange: (ms: number) => void;
}

/** One time, to slide or to type. */
function Duration({ name, ms, unit, onChange }: DurationProps): ReactElement {
  const { t, locale } = useTetrisMessages(WORDS);
  const [atOpening] = useState(ms);
  /** What is being typed, which must not be rewritten under the player's fingers. */
  const [draft, setDraft] = useState<string>();
  const field = useField<HTMLInputElement>(({ value }) => {
    setDraft(value);
    const typed = readDuration(value, unit);
    if (typed !== undefined) onChange(typed);
  });
  const faultId = useId();

  const format = (value: number): string =>
    value.toLocaleString(locale, { maximumFractionDigits: 2, useGrouping: false });
  const label = t(`settings.${name}`);
  const unitName = t(`settings.${unit}Unit`);
  const isInstant = !ms && name !== 'repeatDelayMs';
  const isBad = !!draft?.trim() && readDuration(draft, unit) === undefined;

  return (
    <div className="kostky-tile kostky-slider">
      <div className="kostky-inline">
        <span className="kostky-grow">{label}</span>
        {isInstant && <span className="kostky-note kostky-minor">{t('settings.instant')}</span>}
        <input
          className="kostky-field kostky-number"
          inputMode="decimal"
          autoComplete="off"
          aria-label={`${label} (${unitName})`}
          aria-invalid={isBad}
          aria-describedby={faultId}
          value={draft ?? format(inUnit(ms, unit))}
          onFocus={({ target }) => target.select()}
          onBlur={() => setDraft(undefined)}
          {...field}
        />
      </div>
      <Range
        label={label}
        text={isInstant ? t('settings.instant') : t('settings.ms', { value: format(ms) })}
        value={ms}
        max={Math.max(MAX_MS[name], atOpening, ms)}
        onChange={onChange}
      />
      <div id={faultId} role="status" className="kostky-minor kostky-is-highlight">
        {isBad && <span>{t('settings.badTime', { most: format(inUnit(LONGEST_MS, unit)) })}</span>}
      </div>
    </div>
  );
}

export function HandlingSettings({ preferences: { handling }, change }: Settings): ReactElement {
  const { t } = useTetrisMessages(WORDS);
  const [unit, setUnit] = useState<Unit>('ms');

  return (
    <Section title={t('settings.handling')}>
      <Choices
        label={t('settings.unit')}
        values={UNITS}
        chosen={unit}
        nameOf={(value) => t(`settings.${value}Unit`)}
        onChoose={setUnit}
      />
      {(Object.keys(MAX_MS) as (keyof Handling)[]).map((name) => (
        <Duration
          key={name}
          name={name}
          ms={handling[name]}
          unit={unit}
          onChange={(ms) => change({ handling: { [name]: ms } })}
        />
      ))}
    </Section>
  );
}
