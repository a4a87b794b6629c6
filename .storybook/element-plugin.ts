import { dirname, join, resolve } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { isElement, LIBRARY } from '../packages/tooling/entries.js';

const { source } = LIBRARY.scripts.find(isElement)!;

/** Vite's `?inline`: a stylesheet, with its imports, as a text. */
const inlineCss: EsbuildPlugin = {
  name: 'inline-css',
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, write: false });
      return { contents: outputFiles[0]!.text, loader: 'text' };
    });
  },
};

/** The element runs the game's modules on Preact while the other stories run them on React, so it is bundled apart. */
export const elementOnPreact: Plugin = {
  name: 'kostky-element',
  enforce: 'pre',
  async load(id) {
    if (join(id) !== source) return;
    const { outputFiles, metafile } = await build({
      entryPoints: [source],
      absWorkingDir: dirname(source),
      alias: { react: './react.js', 'react/jsx-runtime': 'preact/jsx-runtime' },
      plugins: [inlineCss],
      format: 'esm',
      bundle: true,
      metafile: true,
      write: false,
    });
    for (const input of Object.keys(metafile.inputs)) {
      if (!/node_modules|\?/.test(input)) this.addWatchFile(resolve(dirname(source), input));
    }
    return { code: outputFiles[0]!.text, moduleSideEffects: true };
  },
};
