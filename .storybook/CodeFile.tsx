import type { ReactElement } from 'react';
import { SyntaxHighlighter } from 'storybook/internal/components';
import { convert, ThemeProvider, themes } from 'storybook/theming';
import './code-file.css';

const theme = convert(themes.dark);
const LANGUAGES: Record<string, 'css' | 'html'> = { css: 'css', html: 'html' };

/** One highlighted source file under its name, with a button that copies it. */
export function CodeFile({ name, code }: { name: string; code: string }): ReactElement {
  return (
    <figure className="code-file">
      <figcaption>{name}</figcaption>
      <ThemeProvider theme={theme}>
        <SyntaxHighlighter language={LANGUAGES[name.split('.').at(-1)!] ?? 'tsx'} format={false} copyable>
          {code}
        </SyntaxHighlighter>
      </ThemeProvider>
    </figure>
  );
}
