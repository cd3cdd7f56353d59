import { useState } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import type { PrintableSet } from '../../games/common/sheets/set';
import { useRouteGame } from '../../games/useRouteGame';
import { useLanguage, useText } from '../../i18n/language';
import { Broken, NotFound } from '../../ui/Fallbacks';
import { Loading } from '../../ui/Loading';
import { PrintBar } from '../../ui/PrintBar';
import { Segmented } from '../../ui/Segmented';
import { useTitle } from '../../ui/useTitle';
import { BoardSheets, cellSize, PieceSheet, RuleSheet, type SheetCount } from './sheets';
import { setWords } from './words';
import './sheets.css';

const SHEET_COUNTS = [2, 1] as const;

function Sheets({ name, set }: { name: string; set: PrintableSet }) {
  const text = useText(setWords);
  const [sheets, setSheets] = useState<SheetCount>(2);
  const sizes = SHEET_COUNTS.map((value) => ({ value, label: text.sheets(value, cellSize(set, value)) }));
  const parts = { name, set, sheets };
  useTitle(text.title(name));
  return (
    <div class="page print-page">
      <h1 class="screen-only">{text.title(name)}</h1>
      <PrintBar>
        <Segmented label={text.boardSize} options={sizes} value={sheets} onChange={setSheets} />
        {set.Options && <set.Options />}
        <p class="muted small">{text.hint}</p>
      </PrintBar>
      <div class="sheets on-paper">
        <BoardSheets {...parts} />
        <PieceSheet {...parts} />
        <RuleSheet {...parts} />
      </div>
    </div>
  );
}

/** A game's board, pieces and rules as pages of A4. */
export function SetPage() {
  const game = useRouteGame();
  const language = useLanguage();
  const { data: set, error } = useLoaded(game?.id ?? null, async () => game?.loadSet?.());
  if (!game?.loadSet) return <NotFound />;
  if (error) return <Broken />;
  return set ? <Sheets name={game.words[language].name} set={set} /> : <Loading />;
}
