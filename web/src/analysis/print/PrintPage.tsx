import { useMemo, useState } from 'preact/hooks';
import { useParams } from 'wouter-preact';
import { isPassing } from '../../api/http';
import { fetchPosition } from '../../api/positions';
import { useLoaded } from '../../api/useLoaded';
import { addressOf, pictureOf } from '../../board/picture/picture';
import { gameOf } from '../../games';
import { describeTerms } from '../../games/terms';
import { useLanguage, useText } from '../../i18n/language';
import { describeOutcome } from '../../i18n/outcomes';
import { describeRecordDate } from '../../i18n/time';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { MessagePage } from '../../ui/Fallbacks';
import { Loading } from '../../ui/Loading';
import { PrintBar } from '../../ui/PrintBar';
import { Segmented } from '../../ui/Segmented';
import { useTitle } from '../../ui/useTitle';
import type { Side } from '../../wire';
import { drawingsIn } from '../drawing/drawings';
import { playersIn, studyName } from '../names';
import { openGame } from '../opening';
import { fromStudy, queryAt, toStudy, type StudyDocument } from '../tree/document';
import { nodeAt, type NodeId } from '../tree/tree';
import { diagramsOf, MOST_DIAGRAMS } from './diagrams';
import { openForPrint } from './opening';
import { PrintedMoves } from './PrintedMoves';
import { printWords } from './words';
import './print.css';

const FACTS = ['Event', 'Site', 'Round'];
const NO_DIAGRAMS = new Map<NodeId, string>();

async function draw(study: StudyDocument, ids: NodeId[], orientation: Side): Promise<Map<NodeId, string>> {
  const game = gameOf(study.ruleset);
  const images = new Map<NodeId, string>();
  for (const id of ids) {
    const state = await fetchPosition(queryAt(study, id));
    const marks = drawingsIn(nodeAt(study.tree, id).comment, game.cellNames, state.view.board);
    images.set(id, addressOf(await pictureOf(game, { state, orientation, marks, onPaper: true })));
  }
  return images;
}

function Printed({ study, near }: { study: StudyDocument; near: Side }) {
  const language = useLanguage();
  const text = printWords[language];
  const { ruleset, tags, tree } = study;
  const game = gameOf(ruleset);
  const [everyMoves, setEveryMoves] = useState(10);
  const { ids, complete } = useMemo(() => diagramsOf(study, everyMoves), [study, everyMoves]);
  const { data: diagrams, error, reload } = useLoaded(ids.join(), () => draw(study, ids, near));
  const tag = (wanted: string) => tags.find(({ name }) => name === wanted)?.value;
  const [title, ...facts] = [
    studyName(tags),
    playersIn(tags, game, language),
    describeTerms({ ruleset, clock: null }, language),
    ...FACTS.map(tag),
    describeRecordDate(tag('Date') ?? '', language),
  ].filter(Boolean);
  const outcome = toStudy(study).outcome;
  const ended = outcome && describeOutcome(outcome, language, game);
  const choices = [
    { value: Infinity, label: text.keyOnly },
    ...[10, 5].map((value) => ({ value, label: text.everyMoves(value) })),
  ];
  useTitle(title);
  return (
    <div class="page print-page">
      <PrintBar waitingFor={diagrams ? undefined : text.drawing}>
        <Segmented label={text.diagrams} options={choices} value={everyMoves} onChange={setEveryMoves} />
        <p class="muted small">
          {text.hint} {!complete && text.thinned(MOST_DIAGRAMS)}
        </p>
        <ErrorNotice error={error} game={game} onRetry={reload} />
      </PrintBar>
      <article class="printed-game">
        <h1>{title}</h1>
        <p class="muted">{facts.join(' · ')}</p>
        <div class="printed-text">
          <PrintedMoves game={game} tree={tree} diagrams={diagrams ?? NO_DIAGRAMS} />
          {ended && (
            <p class="printed-result">
              <b>{ended.result}</b> · <span class="muted">{ended.reason}</span>
            </p>
          )}
        </div>
      </article>
    </div>
  );
}

export function PrintStudyPage() {
  const text = useText(printWords);
  const opened = useMemo(() => {
    const given = openForPrint();
    return given && { study: fromStudy(given.study), near: given.near };
  }, []);
  if (opened) return <Printed {...opened} />;
  return (
    <MessagePage title={text.printGame}>
      <p>{text.nothing}</p>
    </MessagePage>
  );
}

/** A game that was played here, with the player's notes on it. */
export function PrintGamePage() {
  const { id = '' } = useParams();
  const language = useLanguage();
  const { data, error, reload } = useLoaded(id, () => openGame(id));
  if (data) return <Printed study={data.study} near={data.played?.own ?? 'first'} />;
  if (!error) return <Loading />;
  return (
    <MessagePage title={printWords[language].printGame}>
      {error.code === 'no-help' ? (
        <p class="notice">{printWords[language].liveGame}</p>
      ) : (
        <ErrorNotice error={error} onRetry={isPassing(error) ? reload : undefined} />
      )}
    </MessagePage>
  );
}
