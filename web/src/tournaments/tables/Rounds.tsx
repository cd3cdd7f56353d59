import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { gameOf } from '../../games';
import { useText } from '../../i18n/language';
import { Icon } from '../../ui/Icon';
import { IconButton } from '../../ui/IconButton';
import type { TournamentViewPairing } from '../../wire';
import { tournamentPath } from '../api';
import { EntrantName } from '../EntrantName';
import { ResultDialog } from '../organiser/ResultDialog';
import { linesById, scoreOf } from '../results';
import type { TournamentProps } from '../useTournament';
import { tournamentWords } from '../words';
import { Scroller } from './Scroller';

function Score({ pairing: { secondId, result, game }, bye }: { pairing: TournamentViewPairing; bye: number }) {
  const text = useText(tournamentWords);
  if (secondId === null) return <>{bye}</>;
  if (!game) return <>{result ? scoreOf(result) : '…'}</>;
  if (result) return <Link href={`/game/${game}`}>{scoreOf(result)}</Link>;
  return (
    <Link class="outing" href={`/game/${game}`} aria-label={text.watch} title={text.watch}>
      <Icon name="eye" />
    </Link>
  );
}

/** The boards of one round, the latest at first. */
export function Rounds({ tournament, change }: TournamentProps) {
  const text = useText(tournamentWords);
  const { id, rounds, settings, organising, me } = tournament;
  const { sides } = useText(gameOf(settings.ruleset).words);
  const [round, setRound] = useState(rounds.length);
  const [chosen, setChosen] = useState<TournamentViewPairing>();
  const lines = linesById(tournament);
  return (
    <>
      <div class="row spread">
        <select
          class="input round-picker"
          aria-label={text.tabs.rounds}
          value={round}
          onChange={(event) => setRound(Number(event.currentTarget.value))}
        >
          {rounds.map((_, index) => (
            <option key={index} value={index + 1}>
              {text.round(index + 1)}
            </option>
          ))}
        </select>
        <a class="small" href={`${tournamentPath(id)}/record?round=${round}`} download>
          {text.roundPgn}
        </a>
      </div>
      <Scroller label={text.round(round)}>
        <thead>
          <tr>
            <th scope="col">{text.rank}</th>
            <th scope="col" class="who half">
              {sides.first}
            </th>
            <th scope="col">{text.result}</th>
            <th scope="col" class="who half">
              {sides.second}
            </th>
            {organising && <td />}
          </tr>
        </thead>
        <tbody>
          {rounds[round - 1]?.map((pairing) => (
            <tr key={pairing.board} class={me && [pairing.firstId, pairing.secondId].includes(me) ? 'mine' : undefined}>
              <td>{pairing.board}</td>
              <td class="who half">
                <EntrantName line={lines.get(pairing.firstId)} />
              </td>
              <td class="points">
                <Score pairing={pairing} bye={settings.gamesPerPairing} />
              </td>
              <td class="who half">
                {pairing.secondId === null ? (
                  <span class="muted">{text.bye}</span>
                ) : (
                  <EntrantName line={lines.get(pairing.secondId)} />
                )}
              </td>
              {organising && (
                <td class="tool">
                  {pairing.secondId !== null && (
                    <IconButton icon="edit" label={text.resultOn(pairing.board)} onClick={() => setChosen(pairing)} />
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Scroller>
      {chosen && (
        <ResultDialog
          tournament={tournament}
          change={change}
          round={round}
          pairing={chosen}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
