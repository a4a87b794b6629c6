import type { ReactElement } from 'react';
import { StoryLink } from './StoryLink.tsx';

export type Card = readonly [storyId: string, title: string, text: string];

/** Links to stories, under a heading. */
export function StoryCards({ heading, cards }: { heading: string; cards: readonly Card[] }): ReactElement {
  return (
    <section className="lesson-text lesson-more">
      <h2>{heading}</h2>
      <ul>
        {cards.map(([storyId, title, text]) => (
          <li key={storyId}>
            <StoryLink storyId={storyId}>
              <strong>{title}</strong> {text}
            </StoryLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
