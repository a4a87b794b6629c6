import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { brokenLinksIn, docExamples, docPages, exampleFileName, examplesIn, needsNext } from './docs.js';
import { siteProgram } from './program.js';

const examples = docExamples().filter((example) => !needsNext(example));
const { program, source } = siteProgram({
  ...Object.fromEntries(examples.map((example) => [exampleFileName(example), example.code])),
  'wrong.tsx': `import { Tetris } from 'kostky';\n<Tetris rules="chess" />;`,
});

function errors(name, firstLine = 0) {
  const file = source(name);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start, messageText }) =>
      `line ${firstLine + file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
  );
}

describe('the examples in the docs', () => {
  it.each(examples)('type-check: $page, line $line', (example) => {
    expect(errors(exampleFileName(example), example.line)).toEqual([]);
  });

  it('would not pass with a wrong prop', () => {
    expect(errors('wrong.tsx')).toEqual([expect.stringContaining('chess')]);
  });

  it('are found in lists and behind titles, and other languages are left alone', () => {
    const markdown = '```text\na\n```\n\n- Item\n\n  ```tsx title="b"\n  b\n  ```\r\n\r\n```ts\r\nc\r\n```';
    expect(examplesIn('page', markdown).map(({ line, code }) => [line, code])).toEqual([
      [7, 'b\n'],
      [11, 'c\n'],
    ]);
  });
});

describe('the links in the docs', () => {
  it.each([...docPages()])('lead to a file and a heading: %s', (page, markdown) => {
    expect(brokenLinksIn(page, markdown)).toEqual([]);
  });

  it('would not pass with a wrong page or heading', () => {
    const markdown = '[a](api.md#hooks) [b](api.md#nothing) [c](nothing.md)';
    expect(brokenLinksIn('docs/api.md', markdown)).toEqual(['api.md#nothing', 'nothing.md']);
  });
});
