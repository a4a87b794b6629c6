import { useCallback, type ReactElement } from 'react';
import { useField } from './use-field.ts';

interface SelectProps {
  label: string;
  choices: readonly string[];
  index: number;
  onChange: (index: number) => void;
}

/** Picks one of a list by its index. Only a screen reader gets the label. */
export function Select({ label, choices, index, onChange }: SelectProps): ReactElement {
  const field = useField<HTMLSelectElement>(
    useCallback(({ selectedIndex }) => onChange(selectedIndex), [onChange]),
  );
  return (
    <select className="kostky-field" aria-label={label} value={index} {...field}>
      {choices.map((choice, at) => (
        <option key={at} value={at}>
          {choice}
        </option>
      ))}
    </select>
  );
}
