import type { ReactNode } from 'react';

/** What every step exports: it builds its result inside `stage`, and tidies up when `stop` fires. */
export type Run = (stage: HTMLElement, stop: AbortSignal) => void;

export type ArrowKey = 'ArrowLeft' | 'ArrowUp' | 'ArrowDown' | 'ArrowRight';

/** An explanation, its code and its live result. */
export interface Section {
  heading?: string;
  text: ReactNode;
  /** The text of each file in `steps/`, by its name. */
  files: Record<string, string>;
  run: Run;
  /** What the learner should see after pressing Run. */
  result: string;
  /** The keys to offer as buttons, for those with no keyboard. */
  keys?: ArrowKey[];
}

export interface Lesson {
  title: string;
  sections: Section[];
  tryThis: ReactNode;
  /** Where Kostky does the same job: a function in a file, from the root of the repository. */
  inKostky: { file: string; name: string; note: ReactNode };
}
