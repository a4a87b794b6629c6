// @ts-check
// What a site's minifier cannot do for us. Together it takes about a kilobyte off the gzipped game.
import { posix } from 'node:path';
import ts from 'typescript';

/**
 * Properties that only the core and the engine use. A name must not be public, a message, a property of the
 * platform other than `Math`'s, or ever be read by a string. checks/shrink.test.ts holds all four.
 */
export const PRIVATE_PROPERTIES =
  `round runner kind session view apply transact root masks colours context colors
  fallUs resets depth kick lockMs holdUsed streak chain kinds cells bottom top garbageRows risingLevel
  rankedBy recorder clock endedAt mounted eventListeners endListeners calledAt keyTakers isLive configure nextGame
  releaseAll msUntilNext dueAt move source take peek sleep flush notice paint painter brush still watch showing
  screen defaults inner keyDown unbind addons handle icon small base addon compact run repeater random`.split(
    /\s+/,
  );

/** Leaves out x, y, t, d and the pieces' letters, which are properties already. */
const LETTERS = 'enorsiaclufphmgkbvwjqzABCDEFHKMNPQRUVWXY';
const SHORT_NAMES = new Map(
  PRIVATE_PROPERTIES.map((name, index) => [
    name,
    (index < LETTERS.length ? '' : 'e') + LETTERS[index % LETTERS.length],
  ]),
);

const REACT_IMPORT = /^import \{([^}]*)\} from "(react|react\/jsx-runtime)";$/gm;
const REACT_MODULE = 'react.js';

const { factory } = ts;

/** @type {(node: ts.Node) => boolean} */
export const isMath = (node) => ts.isIdentifier(node) && node.text === 'Math';

/**
 * @param {ts.Node} node
 * @returns {ts.Node} the node with its property's short name, if it has a private one
 */
function renameProperty(node) {
  /** @type {(name: ts.Node | undefined) => string | undefined} */
  const short = (name) => (name && ts.isIdentifier(name) ? SHORT_NAMES.get(name.text) : undefined);

  if (ts.isBindingElement(node)) {
    const inObject = ts.isObjectBindingPattern(ts.getOriginalNode(node).parent) && !node.dotDotDotToken;
    const name = inObject && short(node.propertyName ?? node.name);
    return name ? factory.createBindingElement(undefined, name, node.name, node.initializer) : node;
  }
  const name = short(/** @type {ts.NamedDeclaration} */ (node).name);
  if (!name) return node;
  if (ts.isPropertyAccessChain(node)) {
    return factory.createPropertyAccessChain(node.expression, node.questionDotToken, name);
  }
  if (ts.isPropertyAccessExpression(node) && !isMath(node.expression))
    return factory.createPropertyAccessExpression(node.expression, name);
  if (ts.isPropertyAssignment(node)) return factory.createPropertyAssignment(name, node.initializer);
  if (ts.isShorthandPropertyAssignment(node)) return factory.createPropertyAssignment(name, node.name);
  return node;
}

/**
 * @param {ts.FunctionDeclaration | ts.MethodDeclaration} node
 * @returns {ts.ArrowFunction}
 */
function toArrow({ parameters, body, modifiers, asteriskToken }) {
  if (modifiers || asteriskToken || !body) throw new Error('Only plain functions can be shrunk.');
  return factory.createArrowFunction(undefined, undefined, parameters, undefined, undefined, body);
}

/**
 * Function declarations become arrows at the head of their block, where they were hoisted to anyway.
 * @param {readonly ts.Statement[]} statements
 * @returns {ts.Statement[]}
 */
function hoistArrows(statements) {
  const arrows = statements
    .filter(ts.isFunctionDeclaration)
    .map((node) =>
      factory.createVariableStatement(
        undefined,
        factory.createVariableDeclarationList(
          [factory.createVariableDeclaration(node.name ?? '', undefined, undefined, toArrow(node))],
          ts.NodeFlags.Let,
        ),
      ),
    );
  const rest = statements.filter((node) => !ts.isFunctionDeclaration(node) && !ts.isImportDeclaration(node));
  return [...statements.filter(ts.isImportDeclaration), ...arrows, ...rest];
}

/** @type {ts.TransformerFactory<ts.SourceFile>} */
const shorten = (context) => (file) => {
  /** @type {(original: ts.Node) => ts.Node} */
  const visit = (original) => {
    if (original.kind === ts.SyntaxKind.ThisKeyword) throw new Error(`${file.fileName} must not use "this".`);
    const node = ts.visitEachChild(original, visit, context);
    if (ts.isSourceFile(node)) return factory.updateSourceFile(node, hoistArrows(node.statements));
    if (ts.isBlock(node)) return factory.updateBlock(node, hoistArrows(node.statements));
    if (ts.isMethodDeclaration(node))
      return renameProperty(factory.createPropertyAssignment(node.name, toArrow(node)));
    // One keyword for all locals compresses better than two.
    if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Const) {
      return factory.createVariableDeclarationList(node.declarations, ts.NodeFlags.Let);
    }
    return renameProperty(node);
  };
  return /** @type {ts.SourceFile} */ (visit(file));
};

/**
 * Shrinks the built modules of the core and the engine. Add-ons, which know public names only, stay as they are.
 * @param {Map<string, string>} modules the code of each module, by its path in dist
 * @returns {Map<string, string>}
 */
export function shrink(modules) {
  /** @type {Map<string, string>} */
  const reactNames = new Map();
  const shrunk = new Map(modules);

  for (const [path, code] of modules) {
    if (path.startsWith('addons/')) continue;
    // Some bundlers keep an import of React for each module, so all of them take it from one.
    const viaOneModule = code.replace(REACT_IMPORT, (_, names, from) => {
      for (const name of names.split(',')) reactNames.set(name.trim().split(' ')[0], from);
      return `import {${names}} from "./${posix.relative(posix.dirname(path), REACT_MODULE)}";`.replace(
        './../',
        '../',
      );
    });
    const source = ts.createSourceFile(path, viaOneModule, ts.ScriptTarget.ES2022, true);
    const [result] = ts.transform(source, [shorten]).transformed;
    shrunk.set(path, ts.createPrinter({ newLine: ts.NewLineKind.LineFeed }).printFile(result ?? source));
  }

  const reexports = [...new Set(reactNames.values())].map((from) => {
    const names = [...reactNames.keys()].filter((name) => reactNames.get(name) === from);
    return `export { ${names.sort().join(', ')} } from "${from}";\n`;
  });
  return shrunk.set(REACT_MODULE, reexports.join(''));
}

/** Classes that only the stylesheet and the core know. Any other is documented, or used by an add-on. */
export const PRIVATE_CLASSES =
  `frame full stage rest card face play header well rail more moves small bar line ended clear pieces
  binding canvas color game restart pause next preview stats keys pad cells`.split(/\s+/);

/**
 * Shortens the private classes and every `--_k-*` property, alike in the stylesheet and in the code.
 * @param {Map<string, string>} files
 * @returns {Map<string, string>}
 */
export function shortenStyleNames(files) {
  const properties = [...new Set(files.get('styles.css')?.match(/--_k-[a-z-]+/g))];
  /** @type {(text: string) => string} */
  const rename = (text) =>
    text.replace(/--_k-[a-z-]+|(?<!-)kostky-([a-z-]+)/g, (name, className) => {
      const index = className ? PRIVATE_CLASSES.indexOf(className) : properties.indexOf(name);
      return index < 0 ? name : (className ? 'kostky-' : '--_k') + LETTERS[index];
    });
  return new Map([...files].map(([path, text]) => [path, path.endsWith('.d.ts') ? text : rename(text)]));
}
