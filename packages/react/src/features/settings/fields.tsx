import { useId, type ReactElement, type ReactNode } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { CHECK_ICON } from '../../core/components/icons.ts';
import { useField } from '../../shared/controls/use-field.ts';
import { WORDS } from './words.ts';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className="kostky-list">
      <div id={id} className="kostky-label">
        {title}
      </div>
      {children}
    </div>
  );
}

interface ChoiceProps {
  on: boolean;
  onClick: () => void;
  children: ReactNode;
}

/** The tick says that it is on without colour. */
export function Choice({ on, onClick, children }: ChoiceProps): ReactElement {
  return (
    <Button className="kostky-choice" icon={on ? CHECK_ICON : undefined} aria-pressed={on} onClick={onClick}>
      {children}
    </Button>
  );
}

interface ChoicesProps<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  nameOf: (value: Value) => string;
  onChoose: (value: Value) => void;
}

export function Choices<Value>({
  label,
  values,
  chosen,
  nameOf,
  onChoose,
}: ChoicesProps<Value>): ReactElement {
  return (
    <div className="kostky-row kostky-tight" role="group" aria-label={label}>
      {values.map((value, index) => (
        <Choice key={index} on={value === chosen} onClick={() => onChoose(value)}>
          {nameOf(value)}
        </Choice>
      ))}
    </div>
  );
}

interface RangeProps {
  label: string;
  value: number;
  /** The value as the player reads it. */
  text: string;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Range({ label, text, onChange, ...range }: RangeProps): ReactElement {
  const field = useField<HTMLInputElement>(({ value }) => onChange(Number(value)));
  return (
    <input
      type="range"
      className="kostky-range"
      aria-label={label}
      aria-valuetext={text}
      min={0}
      {...range}
      {...field}
    />
  );
}

/** A slider for a value from 0 to 1, shown in per cent. */
export function Share({
  label,
  value,
  onChange,
}: Pick<RangeProps, 'label' | 'value' | 'onChange'>): ReactElement {
  const percent = Math.round(value * 100);
  const text = useTetrisMessages(WORDS).t('settings.percent', { value: percent });
  return (
    <div className="kostky-tile kostky-slider">
      <div aria-hidden className="kostky-inline">
        <span className="kostky-grow">{label}</span>
        <span className="kostky-figure" translate="no">
          {text}
        </span>
      </div>
      <Range
        {...{ label, text }}
        value={percent}
        max={100}
        step={5}
        onChange={(next) => onChange(next / 100)}
      />
    </div>
  );
}
