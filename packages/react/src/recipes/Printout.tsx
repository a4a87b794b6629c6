import type { ReactElement } from 'react';
import './printout.css';

/** As a console would: with spaces at which a line can break, and no quotes round a name. */
const print = (value: unknown): string =>
  typeof value === 'object'
    ? JSON.stringify(value, null, 1)
        .replace(/^ *"(\w+)":/gm, '$1:')
        .replace(/\n */g, ' ')
    : String(value);

/** What an example without React gives back, each value under its name. */
export function Printout({ values }: { values: object }): ReactElement {
  return (
    <dl className="printout">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd data-board={/^[.A-Z]{10}$/m.test(print(value)) || undefined}>{print(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
