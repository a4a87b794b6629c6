import type { Decorator, StoryContext } from '@storybook/react-vite';
import { emitTransformCode, useEffect } from 'storybook/preview-api';

const ENTRY_SOURCES = import.meta.glob<string>(
  '../packages/react/src/{versus,training,online,leaderboard}.ts',
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

function entryOf(name: string): string {
  const [path] = Object.entries(ENTRY_SOURCES).find(([, text]) => RegExp(`\\b${name}[ ,]`).test(text)) ?? [];
  return path ? `kostky/${/(\w+)\.ts$/.exec(path)![1]}` : 'kostky';
}

const indent = (code: string, spaces: number): string => code.replace(/^(?=.)/gm, ' '.repeat(spaces));

const inside = (tag: string, code: string): string => `<${tag}>\n${indent(code, 2)}\n</${tag.split(' ')[0]}>`;

/** A skin would print as an object with a function in it. Its control's option is the name of its export. */
const skinCode = (skin: unknown): string => (skin === 'imageSkin' ? "imageSkin('/logo.svg')" : `${skin}`);

function gameProps({ unmappedArgs, parameters }: StoryContext): string {
  const { rules, mode, theme, locale, skin, ghost, patterns } = unmappedArgs;
  const { layout, goal } = parameters.game ?? {};
  return Object.entries({ layout, rules, mode, goal, theme, locale, skin, ghost, patterns })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      if (name === 'skin') return ` skin={${skinCode(value)}}`;
      return typeof value === 'string' ? ` ${name}="${value}"` : ` ${name}={${JSON.stringify(value)}}`;
    })
    .join('');
}

/** Storybook prints a story without its decorators. The `parent` parameter says what they put round it. */
function withParent(code: string, context: StoryContext): string {
  const { parent } = context.parameters;
  if (!parent) return code;
  return inside(parent + gameProps(context), parent === 'TetrisProvider' ? inside('TetrisRoot', code) : code);
}

function importsFor(code: string): string[] {
  const names = [...new Set(code.match(/(?<=<)[A-Z]\w+|(?<=skin=\{)\w+/g))].sort();
  const entries = [...new Set(names.map(entryOf))].sort();
  return [
    ...entries.map(
      (entry) => `import { ${names.filter((name) => entryOf(name) === entry).join(', ')} } from '${entry}';`,
    ),
    "import 'kostky/styles.css';",
    ...entries.filter((entry) => entry !== 'kostky').map((entry) => `import '${entry}.css';`),
  ];
}

const lastPrinted = new Map<string, string>();

/** Storybook prints a story again only when its own props change, and so would miss those of its parent. */
export const withFreshCode: Decorator = function WithFreshCode(story, context) {
  useEffect(() => {
    const printed = lastPrinted.get(context.id);
    if (printed && context.parameters.parent) void emitTransformCode(printed, context);
  });
  return story();
};

/** Makes what "Show code" prints a whole file that runs. */
export function asWholeFile(printed: string, context: StoryContext): string {
  // Until the story has rendered, this is the text of its definition.
  if (!printed.startsWith('<')) return printed;
  lastPrinted.set(context.id, printed);
  const named = printed
    .replace(/skin=\{\{.*?\n\s*\}\}/s, `skin={${skinCode(context.unmappedArgs.skin)}}`)
    .replace(/(?<=<\/?)React\.Fragment[^>]*/g, '');
  const code = withParent(named, context);
  return `${importsFor(code).join('\n')}\n\nexport default function Game() {\n  return (\n${indent(code, 4)}\n  );\n}`;
}
