import type { ReactElement } from 'react';
import { Icon } from './Icon.tsx';

/** Stands among a game's add-ons, and leads back to the page's menu. */
export function MenuButton({ label, onClick }: { label: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className="kostky-button" onClick={onClick}>
      <Icon name="menu" />
      <span>{label}</span>
    </button>
  );
}
