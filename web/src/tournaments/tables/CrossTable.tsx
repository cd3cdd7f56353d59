import { Link } from 'wouter-preact';
import { gameOf } from '../../games';
import { useLanguage, useText } from '../../i18n/language';
import type { TournamentView } from '../../wire';
import { EntrantName } from '../EntrantName';
import { markOf } from '../results';
import { tournamentWords } from '../words';
import { outingsOf, type Outing } from './outings';
import { Scroller } from './Scroller';

function Entry({ tournament, outing }: { tournament: TournamentView; outing: Outing }) {
  const text = useText(tournamentWords);
  const { settings } = tournament;
  const { SideIcon } = gameOf(settings.ruleset);
  const { opponent, side, pairing } = outing;
  if (opponent === null) return <span class="muted">{text.bye}</span>;
  const shown = (
    <>
      {settings.system === 'swiss' && (
        <>
          <span class="muted">{opponent}</span>
          <SideIcon side={side} />
        </>
      )}
      <b>{markOf(pairing.result, side)}</b>
    </>
  );
  return pairing.game ? (
    <Link class="outing" href={`/game/${pairing.game}`}>
      {shown}
    </Link>
  ) : (
    <span class="outing">{shown}</span>
  );
}

/** A round robin has a column for each opponent, and a Swiss one for each round. */
export function CrossTable({ tournament }: { tournament: TournamentView }) {
  const language = useLanguage();
  const text = tournamentWords[language];
  const { standings, rounds, settings } = tournament;
  const swiss = settings.system === 'swiss';
  const columns = Array.from({ length: swiss ? rounds.length : standings.length }, (_, index) => index + 1);
  const outings = outingsOf(tournament);
  return (
    <>
      <Scroller label={text.tabs.cross}>
        <thead>
          <tr>
            <th scope="col">{text.rank}</th>
            <th scope="col" class="who">
              {text.player}
            </th>
            <th scope="col">{text.points}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {swiss ? text.round(column) : column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((line, index) => (
            <tr key={line.id} class={line.id === tournament.me ? 'mine' : undefined}>
              <td>{index + 1}</td>
              <th scope="row" class="who wide">
                <EntrantName line={line} />
              </th>
              <td class="points">{line.points.toLocaleString(language)}</td>
              {columns.map((column) => (
                <td key={column} class={!swiss && column === index + 1 ? 'self' : undefined}>
                  {outings
                    .get(line.id)
                    ?.filter(({ round, opponent }) => column === (swiss ? round : opponent))
                    .map((outing) => (
                      <Entry key={outing.pairing.board} tournament={tournament} outing={outing} />
                    ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scroller>
      <p class="muted small">{text.crossHints[settings.system]}</p>
    </>
  );
}
