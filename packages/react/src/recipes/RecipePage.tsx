import type { ReactElement, ReactNode } from 'react';
import { CodeFile } from '../../../../.storybook/CodeFile.tsx';
import './recipe-page.css';

interface RecipePageProps {
  title: string;
  lead: string;
  /** The text of each file, by its name. */
  files: Record<string, string>;
  /** The live result. */
  children: ReactNode;
}

/** A recipe's code beside what it makes on a plain white page. */
export function RecipePage({ title, lead, files, children }: RecipePageProps): ReactElement {
  return (
    <main className="recipe" lang="en">
      <div className="recipe-text">
        <h1>{title}</h1>
        <p>{lead}</p>
        {Object.entries(files).map(([name, code]) => (
          <CodeFile key={name} name={name} code={code} />
        ))}
      </div>
      <section className="recipe-result" aria-label="Result">
        {children}
      </section>
    </main>
  );
}
