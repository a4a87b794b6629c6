import type { CSSProperties, ReactElement, ReactNode } from 'react';
import './cards.css';

/** A page's menu: a title, a line under it, and whatever there is to choose from. */
export function Menu({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="menu">
      <h1 tabIndex={-1}>{title}</h1>
      <p className="lead">{lead}</p>
      {children}
    </div>
  );
}

export function Cards({ children }: { children: ReactNode }): ReactElement {
  return <ul className="cards">{children}</ul>;
}

interface CardProps {
  name: string;
  text: string;
  /** Five rows of six cells in board notation, with `/` between the rows. Its first letter colours the card. */
  picture: string;
  /** The card's last line, such as the player's best. */
  note?: string;
  /** Stands out on the card's edge. */
  badge?: string;
  onChoose: () => void;
}

const colorOf = (letter: string): string => `var(--piece-${letter.toLowerCase()})`;

function Picture({ rows }: { rows: string[] }): ReactElement {
  return (
    <svg viewBox="0 0 6 5" aria-hidden>
      {rows.flatMap((row, y) =>
        [...row].map(
          (letter, x) =>
            letter !== '.' && (
              <rect
                key={`${x} ${y}`}
                x={x + 0.05}
                y={y + 0.05}
                width={0.9}
                height={0.9}
                rx={0.16}
                fill={colorOf(letter)}
              />
            ),
        ),
      )}
    </svg>
  );
}

export function Card({ name, text, picture, note, badge, onChoose }: CardProps): ReactElement {
  const style = { '--card': colorOf(/\w/.exec(picture)![0]) } as CSSProperties;
  return (
    <li>
      <button type="button" className="card" style={style} onClick={onChoose}>
        <Picture rows={picture.split('/')} />
        <strong>{name}</strong>
        <span>{text}</span>
        {note && <small>{note}</small>}
        {badge && <em>{badge}</em>}
      </button>
    </li>
  );
}
