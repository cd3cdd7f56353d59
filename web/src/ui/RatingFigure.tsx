import { useText } from '../i18n/language';
import { messages } from '../i18n/messages';
import './rating-figure.css';

const provisionalWords = messages('Provisional: few games so far', 'Предварительный: пока мало партий');

interface Props {
  rating: number;
  provisional: boolean;
  change?: number | null;
}

/** "1662? +162". */
export function RatingFigure({ rating, provisional, change = null }: Props) {
  const title = useText(provisionalWords);
  // The difference of the figures as they are shown, so that they add up.
  const points = change === null ? null : Math.round(rating) - Math.round(rating - change);
  return (
    <span class="rating-figure" title={provisional ? title : undefined}>
      {Math.round(rating)}
      {provisional && '?'}
      {points !== null && (
        <span class={points < 0 ? 'fell' : 'rose'}>{` ${points < 0 ? '−' : '+'}${Math.abs(points)}`}</span>
      )}
    </span>
  );
}
