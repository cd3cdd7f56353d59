import { useText } from '../../../i18n/language';
import { terms } from '../words/terms';
import type { CameraControl } from './useCamera';

const ZOOM_STEP = 1.3;

export function ViewButtons({ view }: { view: CameraControl }) {
  const text = useText(terms);
  const buttons = [
    { label: text.zoomOut, path: 'M6 12h12', onClick: () => view.zoom(1 / ZOOM_STEP), spare: true },
    { label: text.zoomIn, path: 'M6 12h12M12 6v12', onClick: () => view.zoom(ZOOM_STEP), spare: true },
    { label: text.fit, path: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5', onClick: view.refit, spare: view.isFitted },
  ];
  return (
    <div class="hive-view-buttons" data-repeats>
      {buttons.map(({ label, path, onClick, spare }) => (
        <button
          key={path}
          type="button"
          class="button quiet icon-only"
          data-spare={spare || undefined}
          aria-label={label}
          title={label}
          onClick={onClick}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
        </button>
      ))}
    </div>
  );
}
