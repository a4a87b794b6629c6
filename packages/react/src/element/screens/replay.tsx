import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { findReplay } from '../../engine.ts';
import { HandleContext, type ReplayViewerHandle } from '../../features/viewer/handle.ts';
import { ReplayViewer } from '../../features/viewer/ReplayViewer.tsx';
import { checkAddress } from '../../shared/player/address.ts';
import { logMistake, NOT_LOADED } from '../attributes.ts';
import type { ScreenView } from '../tags.tsx';
import fill from './fill.css?inline';
import type * as matchCode from './match.ts';
import { viewOf, type Parts } from './screen.tsx';
import { useReplayText } from './use-replay-text.ts';

function Match({ host, props, addons, adopt, record }: Parts & { record: string }): ReactNode {
  const [code, setCode] = useState<typeof matchCode>();
  useEffect(() => {
    import('./match.ts').then(
      (loaded) => {
        adopt(loaded.styles);
        setCode(loaded);
      },
      (error) => logMistake(host, 'replay', `${NOT_LOADED} ${error}`),
    );
  }, [host, adopt]);

  if (!code)
    return (
      <div>
        <slot />
      </div>
    );
  const { replay, notes, caption, assisted, playFromHere, ...rest } = props;
  return (
    <code.MatchViewer {...(rest.match && { server: '/' })} {...rest} record={record}>
      {addons}
    </code.MatchViewer>
  );
}

function Content(parts: Parts): ReactNode {
  const { host, props, addons, fire, remote } = parts;
  const { server, match, names, playFromHere, ...rest } = props;
  const text = useReplayText(host, props.replay);
  const found = useMemo(() => findReplay(text), [text]);
  const [handle, setHandle] = useState<ReplayViewerHandle | null>(null);

  useEffect(() => {
    Object.assign(remote, { pause: handle?.pause });
    if (!handle) return;
    for (const [method, [ms]] of remote.calls.splice(0)) handle[method as keyof typeof handle](ms as number);
  });

  const isStored = (server ?? match) !== undefined && !/^K\d/.test(found);
  if (isStored || /^M\d+\./.test(found)) {
    return (
      <HandleContext.Provider value={setHandle}>
        <Match {...parts} record={text} />
      </HandleContext.Provider>
    );
  }
  return (
    <ReplayViewer
      {...rest}
      ref={setHandle}
      replay={text}
      onPlayFromHere={playFromHere ? (setup) => fire('kostky-playfromhere', setup) : undefined}
    >
      {addons}
    </ReplayViewer>
  );
}

const Screen = viewOf({ styles: [fill], check: ({ server = '/' }) => checkAddress('It', server), Content });

/** People write `autoplay` as they do on a `<video>`, and the bot of that name has nothing to play here. */
export const View: ScreenView = ({ properties: { autoplay, ...properties }, ...props }) => (
  <Screen {...props} properties={{ ...properties, autoPlay: properties.autoPlay ?? !!autoplay }} />
);
