import { useState } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import { useTask } from '../../api/useTask';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { messages } from '../../i18n/messages';
import { saveFile } from '../../sharing/saveFile';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { addressOf, pictureOf, pngOf, type Scene, svgOf } from './picture';

const title = messages('Picture of the position', 'Позиция картинкой');

interface Props extends Scene {
  game: GameModule;
  /** What the files are called, without their endings. */
  stem: string;
}

/** A position as a PNG or an SVG file. Nothing is drawn until this is unfolded. */
export function PictureDownloads({ game, stem, ...scene }: Props) {
  const label = useText(title);
  const [open, setOpen] = useState(false);
  const { data: picture, error } = useLoaded(open ? scene.state.view.position : null, () => pictureOf(game, scene));
  const saving = useTask();
  const button = (format: string, make: () => Blob | Promise<Blob>) => (
    <button
      type="button"
      class="button"
      onClick={() => saving.run(async () => saveFile(`${stem}.${format.toLowerCase()}`, await make()))}
    >
      <Icon name="download" />
      {format}
    </button>
  );
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      <ErrorNotice error={error ?? saving.error} />
      {picture && (
        <div class="picture-downloads">
          <img src={addressOf(picture)} width={picture.width} height={picture.height} alt={label} />
          <div class="stack">
            {button('PNG', () => pngOf(picture))}
            {button('SVG', () => svgOf(picture))}
          </div>
        </div>
      )}
    </details>
  );
}
