import type { ReactElement } from 'react';
import { CodeFile } from '../../../../.storybook/CodeFile.tsx';
import type { Lesson } from './lesson.ts';
import { LiveResult } from './LiveResult.tsx';
import { StoryLink } from './StoryLink.tsx';
import { WhatNext } from './WhatNext.tsx';
import './lesson.css';

/** One step of the tutorial, counted from 1. */
export function LessonPage({ lessons, step }: { lessons: Lesson[]; step: number }): ReactElement {
  const { title, sections, tryThis, inKostky } = lessons[step - 1]!;
  const previous = lessons[step - 2];
  const next = lessons[step];

  return (
    <main className="lesson" lang="en">
      <header>
        <p className="lesson-label">
          Step {step} of {lessons.length}
        </p>
        <h1>{title}</h1>
        <div className="lesson-progress" aria-hidden>
          {lessons.map((lesson, index) => (
            <span key={lesson.title} data-done={index < step} />
          ))}
        </div>
      </header>

      {sections.map(({ heading, text, files, ...live }) => (
        <section key={live.result} className="lesson-section">
          <div className="lesson-text">
            {heading && <h2>{heading}</h2>}
            {text}
          </div>
          <div className="lesson-files">
            {Object.entries(files).map(([name, code]) => (
              <CodeFile key={name} name={`packages/tutorial/src/steps/${name}`} code={code} />
            ))}
          </div>
          <LiveResult {...live} />
        </section>
      ))}

      <div className="lesson-notes">
        <section className="lesson-text lesson-try">
          <h2 className="lesson-label">Try this</h2>
          <p>{tryThis}</p>
        </section>
        <section className="lesson-text">
          <h2 className="lesson-label">In Kostky</h2>
          <p>
            See <code>{inKostky.name}</code> in <code>{inKostky.file}</code>. {inKostky.note}
          </p>
        </section>
      </div>

      {!next && <WhatNext />}

      <nav className="lesson-nav" aria-label="Steps">
        <span>
          {previous && <StoryLink storyId={`tutorial--step-${step - 1}`}>← {previous.title}</StoryLink>}
        </span>
        <span>
          {next && <StoryLink storyId={`tutorial--step-${step + 1}`}>Next: {next.title} →</StoryLink>}
        </span>
      </nav>
    </main>
  );
}
