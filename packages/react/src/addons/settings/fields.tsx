import { useId, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../Icon.tsx';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} style={{ display: 'grid', gap: 6, alignContent: 'start' }}>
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
    <button
      type="button"
      className="kostky-button"
      style={{ flex: '1 1 0', minWidth: 'max-content', paddingInline: 6 }}
      aria-pressed={on}
      onClick={onClick}
    >
      {on && <Icon path="M5 13l4 4L19 7" />}
      {children}
    </button>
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

/** A host's rule for every `input` must not restyle it. */
const RANGE: CSSProperties = {
  all: 'revert',
  display: 'block',
  width: '100%',
  height: 44,
  margin: '-6px 0 -8px',
  accentColor: 'var(--_k-highlight)',
  cursor: 'pointer',
};

export function Slider({ label, text, onChange, ...range }: SliderProps): ReactElement {
  return (
    <div className="kostky-tile">
      <div aria-hidden style={{ display: 'flex', justifyContent: 'space-between', gap: 8 }}>
        {label}
        <span className="kostky-figure">{text}</span>
      </div>
      <input
        type="range"
        // It belongs to no form, so Enter cannot submit a host's.
        form=""
        style={RANGE}
        aria-label={label}
        aria-valuetext={text}
        min={0}
        {...range}
        onChange={(event) => onChange(Number(event.target.value))}
      />
    </div>
  );
}
