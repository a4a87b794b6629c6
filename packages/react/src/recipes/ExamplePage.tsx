import type { ReactElement, ReactNode } from 'react';
import { CodeFile } from '../../../../.storybook/CodeFile.tsx';
import './example-page.css';

export interface Example {
  title: string;
  lead: string;
  file: string;
  code: string;
}

/** An example's code beside its live result, narrow enough to leave room for the controls. */
export function ExamplePage({
  title,
  lead,
  file,
  code,
  children,
}: Example & { children: ReactNode }): ReactElement {
  return (
    <main className="example" lang="en">
      <div className="example-text">
        <h1>{title}</h1>
        <p>{lead}</p>
        <CodeFile name={file} code={code} />
      </div>
      <section className="example-result" aria-label="Result">
        {children}
      </section>
    </main>
  );
}
