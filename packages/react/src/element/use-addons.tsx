import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { ADDONS, propsOfAddon, wantedAddons, type AddonName } from './addons.ts';
import { logMistake, NOT_LOADED } from './attributes.ts';
import type { AddonProperties } from './types.ts';

/** `null` stands for one that failed to load. */
type Loaded = Partial<Record<AddonName, ComponentType | null>>;

async function load(host: HTMLElement, name: AddonName, adopt: (css: string) => void): Promise<Loaded> {
  try {
    const addon = ADDONS[name];
    const [Addon, ...sheets] = await Promise.all([
      addon.load(),
      import('../features/addons.css?inline'),
      addon.styles?.(),
    ]);
    for (const sheet of sheets) if (sheet) adopt(sheet.default);
    return { [name]: Addon };
  } catch (error) {
    logMistake(host, name, `${NOT_LOADED} ${error}`);
    return { [name]: null };
  }
}

/** Loads the add-ons that the properties ask for. They arrive together, since one may need another beside it. */
export function useAddons(
  host: HTMLElement,
  properties: AddonProperties,
  adopt: (css: string) => void,
): { addons: ReactElement[]; isLoading: boolean } {
  const [loaded, setLoaded] = useState<Loaded>({});
  const wanted = wantedAddons(properties);
  const missing = wanted.filter((name) => !(name in loaded)).join();

  useEffect(() => {
    if (!missing) return;
    void Promise.all(missing.split(',').map((name) => load(host, name as AddonName, adopt))).then((arrived) =>
      setLoaded((before) => Object.assign({}, before, ...arrived)),
    );
  }, [host, missing, adopt]);

  const addons = wanted.flatMap((name) => {
    const Addon = loaded[name];
    return Addon ? <Addon key={name} {...propsOfAddon(name, properties)} /> : [];
  });
  return { addons, isLoading: !!missing };
}
