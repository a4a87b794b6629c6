import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { addons } from 'storybook/preview-api';

/** A link to another story: a real address for a new tab, and no reload for a plain click. */
export function StoryLink({ storyId, children }: { storyId: string; children: ReactNode }): ReactElement {
  const open = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || window.parent === window) return;
    event.preventDefault();
    addons.getChannel().emit('selectStory', { storyId });
  };
  return (
    <a href={`./?path=/story/${storyId}`} target="_top" onClick={open}>
      {children}
    </a>
  );
}
