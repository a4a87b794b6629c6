import { useEffect, useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { useTetrisAddon, useTetrisMessages } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { listen } from '../../core/dom/listen.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { gameWindow } from '../game/page.ts';
import { isUser, type Session } from './session.ts';
import { takeTransferCode } from './transfer-link.ts';
import { PLAYER_WORDS } from './words.ts';

interface TransferPromptProps {
  session: Session;
  /** Whether this browser has results that the server has not got yet. */
  hasWaitingResults?: () => boolean;
}

type Step =
  { name: string; hasResults: boolean } | 'unavailable' | 'linkExpired' | 'alreadyHere' | 'signedIn';

const stepAfter = ({ reason }: { reason: string }): Step =>
  reason === 'unknownCode' ? 'linkExpired' : 'unavailable';

async function preview({ session, hasWaitingResults }: TransferPromptProps, code: string): Promise<Step> {
  if (!(await session.refresh())) return 'unavailable';
  const { player, hasResults } = session.store.getState();
  if (isUser(player)) return 'signedIn';
  const schema = v.object({ name: v.string(), own: v.boolean() });
  const answer = await player.call(schema, 'POST', 'players/transfers/preview', { code });
  if (!answer.ok) return stepAfter(answer);
  return answer.value.own
    ? 'alreadyHere'
    : { name: answer.value.name, hasResults: hasResults || !!hasWaitingResults?.() };
}

/** When the page was opened by a link of `AddDevice`, asks whether this browser should become that player. */
export function TransferPrompt(props: TransferPromptProps): ReactElement | null {
  const { session } = props;
  const addon = useTetrisAddon();
  const { t } = useTetrisMessages(PLAYER_WORDS);
  const [offer, setOffer] = useState<{ code: string; step: Step }>();
  const [isBusy, setBusy] = useState(false);
  const ask = async (code: string): Promise<void> => setOffer({ code, step: await preview(props, code) });

  useEffect(() => {
    const view = gameWindow(addon);
    function readAddress(): void {
      const code = takeTransferCode(view);
      if (code !== undefined) void ask(code);
    }
    readAddress();
    return listen(view, { hashchange: readAddress });
  });

  if (!offer) return null;
  const { code, step } = offer;
  const close = (): void => setOffer(undefined);

  async function accept(name: string): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const player = session.getPlayer();
    const answer = await player.call(v.object({ secret: v.string() }), 'POST', 'players/transfers/redeem', {
      code,
    });
    setBusy(false);
    if (!answer.ok) return setOffer({ code, step: stepAfter(answer) });
    player.adoptSecret(answer.value.secret, name);
    session.reload();
    close();
  }

  return (
    <Dialog title={t('player.moveTitle')} onClose={close}>
      <div key={JSON.stringify(step)} role="alert" className="kostky-list kostky-loose kostky-transfer">
        {typeof step === 'string' ? (
          t(`player.${step}`)
        ) : (
          <>
            <span>{t('player.moveAsk')}</span>
            {step.name && (
              <bdi className="kostky-transfer-name" translate="no">
                {step.name}
              </bdi>
            )}
            {step.hasResults && (
              <strong className="kostky-transfer-warning">{t('player.moveWarning')}</strong>
            )}
          </>
        )}
      </div>
      <div className="kostky-inline">
        {typeof step === 'object' && (
          <Button className="kostky-grow" onClick={() => accept(step.name)}>
            {t('player.moveYes')}
          </Button>
        )}
        {step === 'unavailable' && (
          <Button className="kostky-grow" onClick={() => ask(code)}>
            {t('player.retry')}
          </Button>
        )}
        <Button className="kostky-grow" onClick={close}>
          {t(typeof step === 'object' ? 'player.moveNo' : 'player.done')}
        </Button>
      </div>
    </Dialog>
  );
}
