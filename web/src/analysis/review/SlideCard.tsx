import { useLanguage } from '../../i18n/language';
import { proseOf } from '../tree/marks';
import type { TreeNode } from '../tree/tree';
import { CardHeading, type CardProps } from './CardHeading';
import { describeChange } from './reasons';
import { moveNumbers, type Stretch } from './verdicts';
import { reviewWords } from './words';

/** The slow slide that the turn on the board is a part of. */
export function SlideCard({ line, slide, ...props }: CardProps & { line: TreeNode[]; slide: Stretch }) {
  const { bench } = props;
  const language = useLanguage();
  const text = reviewWords[language];
  const { side, first, last, cause } = slide;
  const numbers = moveNumbers(bench.study.tree);
  const comment = proseOf(bench.node);
  const ends = [
    { name: text.slideStart, node: line[first] },
    { name: text.slideEnd, node: line[last] },
  ];
  return (
    <div class="fault" data-severity="slide">
      <CardHeading
        {...props}
        side={side}
        names={{ theirs: text.slide, yours: text.yourSlide }}
        from={line[first - 1]}
        to={line[last]}
      />
      <p role="status">
        {text.slideOver(numbers[first] ?? 0, numbers[last] ?? 0)} {cause && describeChange(cause, language)}
      </p>
      {comment && <p class="current-comment">{comment}</p>}
      <div class="fault-actions">
        {ends.map(({ name, node }) => (
          <button key={name} type="button" class="button compact" onClick={() => node && bench.show(node.id)}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
