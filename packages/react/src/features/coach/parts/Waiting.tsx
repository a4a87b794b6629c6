import type { ReactElement } from 'react';

/** Says what is being worked on, and how much of it is done. */
export function Waiting({ text, percent }: { text: string; percent: number }): ReactElement {
  return (
    <div className="kostky-list kostky-coach-waiting">
      <div role="status">{text}</div>
      <div role="progressbar" className="kostky-coach-bar" aria-label={text} aria-valuenow={percent}>
        <div style={{ scale: `${percent / 100} 1` }} />
      </div>
    </div>
  );
}
