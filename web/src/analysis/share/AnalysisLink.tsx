import { useLoaded } from '../../api/useLoaded';
import { useText } from '../../i18n/language';
import { packLink } from '../../sharing/linkCodec';
import { SharedLink } from '../../sharing/SharedLink';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { savedAddress } from '../addresses';
import type { Autosave } from '../saving/autosave';
import { SaveNotice } from '../saving/SaveStatus';
import { analysisWords } from '../words';

interface Props {
  autosave: Autosave;
  borrowed: string | undefined;
  onSave: () => void;
}

export function SaveButton({ label, autosave, onSave }: Omit<Props, 'borrowed'> & { label: string }) {
  return (
    <button type="button" class="button primary" aria-disabled={autosave.state.value.unsaved !== null} onClick={onSave}>
      <Icon name="check" />
      {label}
    </button>
  );
}

/** The id under which the store has what the board shows, if it does. */
export function storedId(autosave: Autosave, borrowed: string | undefined): string | undefined {
  const { place } = autosave.state.value;
  if (!place) return borrowed;
  return place.version > 0 ? place.id : undefined;
}

/** A link to the analysis in a store that others can reach. It shows later changes too. */
export function StoredLink({ autosave, borrowed, onSave }: Props) {
  const text = useText(analysisWords);
  const { place } = autosave.state.value;
  const id = storedId(autosave, borrowed);
  return (
    <>
      {id ? (
        <SharedLink label={text.link} path={savedAddress(id)} />
      ) : (
        <SaveButton label={text.saveAndLink} autosave={autosave} onSave={onSave} />
      )}
      <SaveNotice autosave={autosave} />
      {(place || !borrowed) && <p class="muted small">{text.storedLinkHint}</p>}
    </>
  );
}

/** A link that carries the analysis as it is now. */
export function CarryingLink({ pgn }: { pgn: string }) {
  const text = useText(analysisWords);
  const { data: packed, error } = useLoaded(pgn, () => Promise.resolve(pgn).then(packLink));
  if (error?.code === 'link-too-long') return <p class="notice">{text.tooLongForLink}</p>;
  if (!packed) return <ErrorNotice error={error} />;
  return (
    <>
      <SharedLink label={text.link} path={`/analysis/link#${packed}`} />
      <p class="muted small">{text.carryingLinkHint}</p>
    </>
  );
}
