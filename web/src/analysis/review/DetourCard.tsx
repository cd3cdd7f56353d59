import { useText } from '../../i18n/language';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { useRevealed } from '../../ui/useRevealed';
import type { CardProps } from './CardHeading';
import { TurnChip } from './TurnChip';
import type { MistakeStudy, Playout, Search } from './useMistake';
import { reviewWords } from './words';

interface Props<Detour> extends CardProps {
  fault: MistakeStudy;
  detour: Detour;
}

/** It takes the focus, since the button that had it is gone. */
function BackButton({ onClick }: { onClick: () => void }) {
  return (
    <button ref={focusOnce} type="button" class="button compact" onClick={onClick}>
      <Icon name="undo" />
      {useText(reviewWords).back}
    </button>
  );
}

function focusOnce(button: HTMLElement | null) {
  queueMicrotask(() => document.activeElement === document.body && button?.focus({ preventScroll: true }));
}

function PlayoutCard({ game, bench, fault, detour: { kind, turns, shown } }: Props<Playout>) {
  const text = useText(reviewWords);
  function analyse() {
    fault.back();
    bench.show(bench.node.parent);
    bench.play(turns.slice(0, shown));
  }
  return (
    <>
      <p>
        <b>{kind === 'better' ? text.betterLine : text.punishingLine}</b>
      </p>
      <div class="playout">
        {turns.map(({ label, side }, index) => (
          <button
            key={index}
            type="button"
            aria-current={index + 1 === shown ? 'step' : undefined}
            onClick={() => fault.showTurns(index + 1)}
          >
            <game.TurnLabel label={label} side={side} />
          </button>
        ))}
      </div>
      <div class="fault-actions">
        <BackButton onClick={fault.back} />
        <button type="button" class="button compact" onClick={analyse}>
          {text.analyseFromHere}
        </button>
      </div>
    </>
  );
}

function SearchStatus({ game, fault, detour: { tried, verdict } }: Props<Search>) {
  const text = useText(reviewWords);
  if (!tried) {
    return (
      <>
        {text.lookForBetter} <TurnChip game={game} turn={fault.mistake.played} kind="mistake" />
      </>
    );
  }
  if (!verdict) return <>{text.judging}</>;
  return (
    <>
      <TurnChip game={game} turn={tried} kind={verdict.good ? 'best' : 'mistake'} />{' '}
      {verdict.good ? <b>{text.found}</b> : text.noBetter}{' '}
      {verdict.reply && (
        <>
          {text.threat} <TurnChip game={game} turn={verdict.reply} kind="threat" />
        </>
      )}
    </>
  );
}

function SearchCard(props: Props<Search>) {
  const { game, fault, detour, onNext } = props;
  const text = useText(reviewWords);
  const found = detour.verdict?.good;
  return (
    <>
      <p role="status">
        <SearchStatus {...props} />
      </p>
      <ErrorNotice error={detour.error} game={game} />
      <div class="fault-actions">
        <BackButton onClick={fault.back} />
        <button type="button" class="button compact" onClick={() => fault.playOut('better')}>
          {found ? text.betterLine : text.giveUp}
        </button>
        {found && onNext && (
          <button type="button" class="button compact primary" onClick={onNext}>
            {text.nextFault}
          </button>
        )}
      </div>
    </>
  );
}

/** A line that is being played out, or the user's search for a better turn. */
export function DetourCard({ detour, ...props }: Props<Playout | Search>) {
  const good = detour.kind === 'search' ? detour.verdict?.good : detour.kind === 'better';
  return (
    <div
      ref={useRevealed<HTMLDivElement>(detour.kind)}
      class="fault"
      data-severity={good ? 'none' : props.fault.mistake.severity}
    >
      {detour.kind === 'search' ? (
        <SearchCard {...props} detour={detour} />
      ) : (
        <PlayoutCard {...props} detour={detour} />
      )}
    </div>
  );
}
