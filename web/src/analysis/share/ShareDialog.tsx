import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { store } from '../../store';
import { CopyField } from '../../ui/CopyField';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { Loading } from '../../ui/Loading';
import { toStudy, type StudyDocument } from '../tree/document';
import type { StudyExport } from '../../wire';
import { exportStudy } from '../records';
import type { Autosave } from '../saving/autosave';
import { analysisWords } from '../words';
import { CarryingLink, SaveButton, StoredLink } from './AnalysisLink';

interface Props {
  game: GameModule;
  study: StudyDocument;
  position: string | undefined;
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

function Export({ game, data, position }: Pick<Props, 'game' | 'position'> & { data: StudyExport }) {
  const text = useText(analysisWords);
  return (
    <>
      <div class="analysis-actions">
        <Download label={text.fullPgn} name={`${game.id}-analysis.pgn`} content={data.pgn} />
        <Download label={text.plainPgn} name={`${game.id}-game.pgn`} content={data.plain} />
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

/** The analysis as a link, and as a record in each form that the game has. */
export function ShareDialog({ game, study, position, autosave, borrowed, onClose }: Props) {
  const text = useText(analysisWords);
  // A review may be changing the study several times a second, so the export is of the moment of opening.
  const [opened] = useState(study);
  const { data, error, reload } = useLoaded('export', () => exportStudy(toStudy(opened)));
  const save = () => autosave.change(toStudy(study), 'final');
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
      {data ? <Export game={game} data={data} position={position} /> : !error && <Loading />}
    </Dialog>
  );
}
