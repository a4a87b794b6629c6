import type { ReactElement } from 'react';

interface CopyFieldProps {
  label: string;
  text: string;
  className: string;
}

/** A text to copy by hand, where the browser refuses the clipboard. It belongs to no form of the host's. */
export function CopyField({ label, text, className }: CopyFieldProps): ReactElement {
  return (
    <label className={className}>
      <span>{label}</span>
      <input
        className="kostky-field"
        form=""
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
    </label>
  );
}
