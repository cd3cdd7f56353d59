import { useState } from 'preact/hooks';
import { useLanguage } from '../../i18n/language';
import { IconButton } from '../../ui/IconButton';
import type { TournamentView } from '../../wire';
import { EntrantName } from '../EntrantName';
import { PresenceDialog } from '../organiser/PresenceDialog';
import { hasRoundsLeft, linesById } from '../results';
import type { Change } from '../useTournament';
import { tournamentWords } from '../words';
import { Scroller } from './Scroller';

/** Before the first round it is the list of players. With `change`, the organiser can take them out and back. */
export function Standings({ tournament, change }: { tournament: TournamentView; change?: Change }) {
  const language = useLanguage();
  const text = tournamentWords[language];
  const [chosen, setChosen] = useState(0);
  const begun = tournament.rounds.length > 0;
  const editable = change && tournament.organising && hasRoundsLeft(tournament);
  const edited = linesById(tournament).get(chosen);
  if (tournament.standings.length === 0) return <p class="muted">{text.nobody}</p>;
  return (
    <>
      <Scroller label={text.tabs.standings}>
        <thead>
          <tr>
            <th scope="col">{text.rank}</th>
            <th scope="col" class="who">
              {text.player}
            </th>
            {begun &&
              text.scores.map(([short, full]) => (
                <th key={short} scope="col">
                  <abbr title={full}>{short}</abbr>
                </th>
              ))}
            {editable && <td />}
          </tr>
        </thead>
        <tbody>
          {tournament.standings.map((line, index) => (
            <tr key={line.id} class={line.id === tournament.me ? 'mine' : undefined}>
              <td>{begun ? line.rank : index + 1}</td>
              <th scope="row" class="who">
                <EntrantName line={line} />
                {line.presence !== 'active' && <span class="muted small"> ({text.out})</span>}
              </th>
              {begun && (
                <>
                  <td class="points">{line.points.toLocaleString(language)}</td>
                  <td>{line.buchholz.toLocaleString(language)}</td>
                  <td>{line.sonnebornBerger.toLocaleString(language)}</td>
                </>
              )}
              {editable && (
                <td class="tool">
                  {line.kind !== 'deleted' && (
                    <IconButton icon="edit" label={text.manage(line.name)} onClick={() => setChosen(line.id)} />
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Scroller>
      {editable && edited && (
        <PresenceDialog tournament={tournament} change={change} line={edited} onClose={() => setChosen(0)} />
      )}
    </>
  );
}
