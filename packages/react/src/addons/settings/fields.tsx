import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from '../Button.tsx';
import { useField } from '../use-field.ts';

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
    <Button
      className="kostky-choice"
      icon={on ? 'M5 13l4 4L19 7' : undefined}
      aria-pressed={on}
      onClick={onClick}
    >
      {children}
    </Button>
  );
}

interface SliderProps {
  label: string;
  value: number;
  /** The value as the player reads it. */
  text: string;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Slider({ label, text, onChange, ...range }: SliderProps): ReactElement {
  const field = useField<HTMLInputElement>(({ value }) => onChange(Number(value)));
  return (
    <div className="kostky-tile kostky-slider">
      <div aria-hidden className="kostky-inline">
        <span className="kostky-grow">{label}</span>
        <span className="kostky-figure" translate="no">
          {text}
        </span>
      </div>
      <input
        type="range"
        className="kostky-range"
        aria-label={label}
        aria-valuetext={text}
        min={0}
        {...range}
        {...field}
      />
    </div>
  );
}
