import { useText } from '../../../i18n/language';
import type { Side } from '../../../wire';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { kindOf, letterOf } from '../position/pieces';
import { terms } from '../words/terms';
import { labelStyle } from './appearance';
import { Piece } from './Piece';

/** A move in SAN, with its piece letters as the player likes them. */
export function TurnLabel({ label, side }: { label: string; side: Side }) {
  const style = labelStyle.get();
  const { kinds } = useText(terms);
  if (style === 'letters') return <span>{label}</span>;
  // Splitting on a group leaves the piece letters at the odd places.
  const parts = label.split(/([KQRBNH])/).map((part, index) => {
    if (index % 2 === 0) return part;
    const name = kinds[kindOf(part)];
    if (style === 'names') return label.startsWith(part) ? `${name} ` : name;
    return (
      <PieceIcon key={index} radius={52} label={name}>
        <Piece letter={letterOf(part, side)} />
      </PieceIcon>
    );
  });
  return <span>{parts}</span>;
}
