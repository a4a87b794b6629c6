// What all tags but the game do between their properties and their component's props.
import { createElement } from 'preact';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useTetrisControls } from '../../core.ts';
import addonStyles from '../../features/addons.css?inline';
import { ADDON_NAMES, propsOfAddon, wantedAddons, type AddonName } from '../addons.ts';
import { Connected } from '../connected.ts';
import type { ViewProps } from '../element.tsx';
import { dialogClass, headerSlot } from '../Game.tsx';
import type { Properties } from '../screen-types.ts';
import type { Remote, ScreenView } from '../tags.tsx';
import { useAddons } from '../use-addons.tsx';
import { useMessages } from '../use-messages.ts';
import { useSkin } from '../use-skin.ts';
import { useUsable } from '../use-usable.ts';
import { checkKinds } from './kinds.ts';

type Props = ViewProps & { remote: Remote };

export interface Parts extends Pick<Props, 'host' | 'adopt' | 'fire' | 'remote'> {
  /** The component's props, but for callbacks. */
  props: Omit<Properties, AddonName | 'skin' | 'skinAs' | 'view'>;
  addons: ReactElement[];
  header: ReactNode;
}

interface Screen {
  styles: string[];
  /** Whether `saves` keeps an unfinished game, beside the player's settings. */
  savesGame?: boolean;
  /** Throws for the values that the component would throw for. */
  check?: (props: Parts['props'] & Pick<Properties, 'view'>) => unknown;
  Content: (parts: Parts) => ReactNode;
}

/** An add-on that lets the element pause the game when it is moved. */
export function PauseWhenMoved({ remote }: { remote: Remote }): null {
  const { pause } = useTetrisControls();
  useLayoutEffect(() => {
    Object.assign(remote, { pause });
    return () => void Object.assign(remote, { pause: undefined });
  }, [remote, pause]);
  return null;
}

function Body({ screen, host, properties, adopt, fire, remote }: Props & { screen: Screen }): ReactNode {
  const { skin, skinAs, ...rest } = properties;
  const usableSkin = useSkin(host, skin, skinAs);
  const messages = useMessages(host, rest.locale, rest.messages);
  const hasSaves = wantedAddons(properties).includes('saves');
  const saves = hasSaves && { game: !!screen.savesGame, ...propsOfAddon('saves', properties) };
  const { addons } = useAddons(host, { ...properties, saves: saves as Properties['saves'] }, adopt);
  const given = Object.entries(rest).filter(([name]) => !ADDON_NAMES.includes(name as AddonName));
  const usable = useUsable<Properties>(host, Object.fromEntries(given), (values) => {
    checkKinds(values);
    screen.check?.(values);
  });
  const props = {
    ...usable,
    ...(usableSkin && { skin: usableSkin }),
    messages,
    // A page with two rooms keeps their seats apart by it.
    id: host.id || undefined,
    className: dialogClass(host),
  };
  return <screen.Content {...{ host, adopt, fire, remote, props, addons }} header={headerSlot(host)} />;
}

export const viewOf = (screen: Screen): ScreenView =>
  function View(props) {
    // Before the first render, since components measure themselves.
    for (const css of [addonStyles, ...screen.styles]) props.adopt(css);
    const body = <Body {...props} screen={screen} />;
    return createElement(Connected.Provider, { value: props.isConnected }, body) as ReactElement;
  };
