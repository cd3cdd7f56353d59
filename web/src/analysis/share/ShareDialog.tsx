import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import { PictureDownloads } from '../../board/picture/PictureDownloads';
import type { GameModule } from '../../games/game';
import type { PositionState } from '../../games/view';
import { useText } from '../../i18n/language';
import { fileNameOf } from '../../sharing/fileName';
import { store } from '../../store';
import { CopyField } from '../../ui/CopyField';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { Loading } from '../../ui/Loading';
import type { Side, StudyExport } from '../../wire';
import { drawingsIn } from '../drawing/drawings';
import { EmbedCode } from '../embed/EmbedCode';
import { studyName } from '../names';
import { showForPrint } from '../print/opening';
import { printWords } from '../print/words';
import { exportStudy } from '../records';
import type { Autosave } from '../saving/autosave';
import { toStudy } from '../tree/document';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import { CarryingLink, SaveButton, storedId, StoredLink } from './AnalysisLink';

interface Props {
  game: GameModule;
  bench: Workbench;
  /** The position at the current turn, once it is known. */
  state: PositionState | undefined;
  near: Side;
  autosave: Autosave;
  borrowed: string | undefined;
  onClose: () => void;
}

function Download({ label, name, content }: { label: string; name: string; content: string }) {
  const address = useMemo(
    () => URL.createObjectURL(new Blob([content], { type: 'application/x-chess-pgn' })),
    [content],
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <a class="button" href={address} download={name}>
      <Icon name="download" />
      {label}
    </a>
  );
}

interface ExportProps {
  /** What the files are called, without their endings. */
  stem: string;
  data: StudyExport;
  position: string | undefined;
  onPrint: () => void;
}

function Export({ stem, data, position, onPrint }: ExportProps) {
  const text = useText(analysisWords);
  return (
    <>
      <div class="analysis-actions">
        <Download label={text.fullPgn} name={`${stem}-analysis.pgn`} content={data.pgn} />
        <Download label={text.plainPgn} name={`${stem}-game.pgn`} content={data.plain} />
        <button type="button" class="button" onClick={onPrint}>
          <Icon name="print" />
          {useText(printWords).printGame}
        </button>
      </div>
      <details>
        <summary>{text.pgnAsText}</summary>
        <textarea
          class="input record-text"
          aria-label="PGN"
          rows={8}
          readOnly
          value={data.pgn}
          onFocus={(event) => event.currentTarget.select()}
        />
      </details>
      {data.gameString && <CopyField label="GameString" value={data.gameString} />}
      {position && <CopyField label={text.positionString} value={position} />}
    </>
  );
}

/** The analysis as a link, as a record in each form that the game has, as a picture and as a board for another site. */
export function ShareDialog({ game, bench, state, near, autosave, borrowed, onClose }: Props) {
  const { study, node } = bench;
  const text = useText(analysisWords);
  // A review may be changing the study several times a second, so the export is of the moment of opening.
  const [opened] = useState(study);
  const { data, error, reload } = useLoaded('export', () => exportStudy(toStudy(opened)));
  const save = () => autosave.change(toStudy(study), 'final');
  const stem = fileNameOf(studyName(study.tags)) || game.id;
  const print = () => showForPrint(toStudy(study), near);
  const id = store.can.shareAnalyses ? storedId(autosave, borrowed) : undefined;
  return (
    <Dialog title={text.shareTitle} onClose={onClose}>
      {store.can.shareAnalyses ? (
        <StoredLink autosave={autosave} borrowed={borrowed} onSave={save} />
      ) : (
        <>
          {data && <CarryingLink pgn={data.pgn} />}
          {!autosave.state.value.place && <SaveButton label={text.saveHere} autosave={autosave} onSave={save} />}
        </>
      )}
      <h3>{text.export}</h3>
      <ErrorNotice error={error} game={game} onRetry={reload} />
      {data ? (
        <Export stem={stem} data={data} position={state?.view.position} onPrint={print} />
      ) : (
        !error && <Loading />
      )}
      {state && (
        <PictureDownloads
          game={game}
          stem={stem}
          state={state}
          orientation={near}
          marks={drawingsIn(node.comment, game.cellNames, state.view.board)}
        />
      )}
      {data && <EmbedCode game={game} bench={bench} near={near} id={id} pgn={data.pgn} />}
    </Dialog>
  );
}
