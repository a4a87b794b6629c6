// Stands in for `kostky` in the project "element", so that the same pages and tests try the built <kostky-game>.
import * as kostky from 'kostky';
import 'kostky/element';
import { Children, createElement, type ReactElement } from 'react';

export * from 'kostky';

const PROPERTIES = new Map<unknown, string>([
  [kostky.Autoplay, 'autoplay'],
  [kostky.GamepadInput, 'gamepad'],
  [kostky.Hint, 'hint'],
  [kostky.Narration, 'narration'],
  [kostky.Records, 'records'],
  [kostky.Results, 'results'],
  [kostky.Saves, 'saves'],
  [kostky.SettingsPanel, 'settings'],
  [kostky.Sound, 'sound'],
]);

export function Tetris({ children, header, onEvent, onGameOver, ...props }: kostky.TetrisProps) {
  const addons = (Children.toArray(children) as ReactElement[]).map(({ type, props }) => {
    if (!PROPERTIES.has(type)) throw new Error('The element has no such add-on. Tag the test @react.');
    return [PROPERTIES.get(type), props];
  });
  return createElement(
    'kostky-game',
    {
      ...props,
      ...Object.fromEntries(addons),
      'onkostky-event': ({ detail }: CustomEvent) => onEvent?.(detail, undefined as never),
      'onkostky-gameover': ({ detail }: CustomEvent) => onGameOver?.(detail),
    },
    header && <div slot="header">{header}</div>,
  );
}
