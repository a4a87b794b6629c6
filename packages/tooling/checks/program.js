// @ts-check
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../scripts/commands.js';

/** Where `kostky` resolves to the built package, as it does for a site. */
const SITE = join(ROOT, 'apps/e2e').replaceAll('\\', '/');

/**
 * A strict TypeScript project of a site that installed the package, with files that exist only in memory.
 * @param {Record<string, string>} files the code of each, by name
 * @returns {{ program: ts.Program, source: (name: string) => ts.SourceFile }}
 */
export function siteProgram(files) {
  const texts = new Map(Object.entries(files).map(([name, code]) => [`${SITE}/${name}`, code]));
  /** @type {ts.CompilerOptions} */
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
    jsx: ts.JsxEmit.ReactJSX,
    types: ['node', 'vite/client'],
  };
  const host = ts.createCompilerHost(options, true);
  host.getCurrentDirectory = () => SITE;
  host.readFile = (path) => texts.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...texts.keys()], options, host);
  return {
    program,
    source: (name) => /** @type {ts.SourceFile} */ (program.getSourceFile(`${SITE}/${name}`)),
  };
}
