import { useEffect, useMemo, useState } from 'preact/hooks';
import { exportStudy } from '../api/analysis';
import { useLoaded } from '../api/useLoaded';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { SharedLink } from '../sharing/SharedLink';
import { CopyField } from '../ui/CopyField';
import { Dialog } from '../ui/Dialog';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Icon } from '../ui/Icon';
import { Loading } from '../ui/Loading';
import { toStudy, type StudyDocument } from './document';
import type { Saving } from './useSaving';
import { analysisWords } from './words';

interface Props {
  game: GameModule;
  study: StudyDocument;
  position: string | undefined;
  saving: Saving;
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

function Link({ saving }: { saving: Saving }) {
  const text = useText(analysisWords);
  if (saving.address) {
    return (
      <>
        <SharedLink label={text.link} path={saving.address} />
        {saving.mine && <p class="muted small">{text.savedHint}</p>}
      </>
    );
  }
  return (
    <>
      <button type="button" class="button primary" aria-disabled={saving.busy} onClick={saving.save}>
        <Icon name="link" />
        {text.save}
      </button>
      <ErrorNotice error={saving.error} />
      <p class="muted small">{text.saveHint}</p>
    </>
  );
}

function Export({ game, study, position }: Omit<Props, 'saving' | 'onClose'>) {
  const text = useText(analysisWords);
  // A review may be changing the study several times a second, so the export is of the moment of opening.
  const [opened] = useState(study);
  const { data, error, reload } = useLoaded('export', () => exportStudy(toStudy(opened)));
  if (!data) return error ? <ErrorNotice error={error} game={game} onRetry={reload} /> : <Loading />;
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
export function ShareDialog({ saving, onClose, ...exported }: Props) {
  const text = useText(analysisWords);
  return (
    <Dialog title={text.shareTitle} onClose={onClose}>
      <Link saving={saving} />
      <h3>{text.export}</h3>
      <Export {...exported} />
    </Dialog>
  );
}
