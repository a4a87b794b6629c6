import type { ReactElement } from 'react';
import { useTetrisAddon } from '../../../../core.ts';
import { Button } from '../../../../core/components/Button.tsx';
import { download } from '../../../../shared/controls/files.ts';
import { gameWindow } from '../../../../shared/game/page.ts';
import { useNames, useRoomWords, useView } from '../context.ts';
import { tableOf, toCsv } from '../table.ts';

const DOWNLOAD = 'M12 4v11M7 11l5 5 5-5M5 20h14';

export function TableButton(): ReactElement {
  const { t, formatNumber } = useRoomWords();
  const addon = useTetrisAddon();
  const view = useView();
  const nameOf = useNames();

  function save(): void {
    const rows = tableOf(view).map(({ seat, rank, points }) => [rank, nameOf(seat), points]);
    // Where a comma is the decimal mark, spreadsheets expect semicolons.
    const separator = formatNumber(0.5, 1).includes(',') ? ';' : ',';
    const csv = toCsv([[t('room.place'), t('room.name'), t('room.points')], ...rows], separator);
    download(gameWindow(addon).document, 'kostky.csv', 'text/csv', csv);
  }

  return (
    <Button icon={DOWNLOAD} onClick={save}>
      {t('room.download')}
    </Button>
  );
}
