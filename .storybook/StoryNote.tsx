// Storybook builds its own frame with the classic JSX, which needs `React` in scope.
import React, { type CSSProperties, type ReactElement } from 'react';
import { useParameter } from 'storybook/manager-api';

const STYLE: CSSProperties = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  width: 'max(340px, 100vw - 940px)',
  margin: '0 0 0 8px',
  overflow: 'hidden',
  color: '#ffc857',
  fontSize: 12,
  lineHeight: '13px',
  whiteSpace: 'normal',
};

/** The comment above a story, for the toolbar: there it takes no room from the board. */
export function StoryNote(): ReactElement | null {
  const docs = useParameter<{ description?: { story?: string } }>('docs');
  const note = docs?.description?.story?.replaceAll('`', '');
  return note ? (
    <p role="note" style={STYLE}>
      {note}
    </p>
  ) : null;
}
