import { useLanguage } from '../i18n/language';
import type { RatingHistory } from '../wire';
import { ratingWords } from './words';

const ROUND_TO = 50;

/** The rating game by game. The line stretches to its box, so the labels are outside the drawing. */
export function RatingGraph({ points }: RatingHistory) {
  const language = useLanguage();
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return null;
  const ratings = points.map(({ rating }) => rating);
  const low = Math.floor(Math.min(...ratings) / ROUND_TO) * ROUND_TO;
  const high = (Math.floor(Math.max(...ratings) / ROUND_TO) + 1) * ROUND_TO;
  const line = ratings.map((rating, index) => `${index},${high - rating}`).join(' ');
  const [width, height] = [points.length - 1, high - low];
  const date = (at: number) => new Date(at).toLocaleDateString(language, { dateStyle: 'medium' });
  return (
    <div
      class="card rating-graph muted small"
      role="img"
      aria-label={ratingWords[language].graph(Math.round(first.rating), Math.round(last.rating))}
    >
      <div class="rating-graph-scale">
        <span>{high}</span>
        <span>{(high + low) / 2}</span>
        <span>{low}</span>
      </div>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none">
        <path d={`M0,0H${width}M0,${height / 2}H${width}M0,${height}H${width}`} />
        <polygon points={`0,${height} ${line} ${width},${height}`} />
        <polyline points={line} />
      </svg>
      <div class="row spread">
        <span>{date(first.at)}</span>
        <span>{date(last.at)}</span>
      </div>
    </div>
  );
}
