package org.igroteka.play.tournaments.pairing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Tournament;

/** Everyone meets everyone. Those who have left stay in the table, and forfeit their games. */
final class RoundRobin {
    private RoundRobin() {}

    static List<Meeting> pair(Tournament tournament) {
        return tournament.entrants().stream().anyMatch(Entrant::late)
                ? afterLateEntry(tournament)
                : byCircle(tournament.entrants(), tournament.roundsPaired());
    }

    /** The circle method. The last of an even number stands still, and with an odd number that place is the bye. */
    private static List<Meeting> byCircle(List<Entrant> players, int turn) {
        int circle = players.size() - 1 + players.size() % 2;
        List<Meeting> meetings = new ArrayList<>();
        for (int step = 1; step <= circle / 2; step++) {
            int ahead = players.get((turn + step) % circle).id();
            int behind = players.get((turn - step + circle) % circle).id();
            meetings.add(step % 2 == 1 ? new Meeting(ahead, behind) : new Meeting(behind, ahead));
        }
        int odd = players.get(turn).id();
        if (circle == players.size()) {
            meetings.add(new Meeting(odd, null));
        } else {
            int still = players.get(circle).id();
            meetings.add(turn % 2 == 0 ? new Meeting(odd, still) : new Meeting(still, odd));
        }
        return meetings;
    }

    /** The table no longer fits, so each round serves first those who have the most games left. */
    private static List<Meeting> afterLateEntry(Tournament tournament) {
        Field field = Field.of(tournament.entrants(), tournament.boards());
        Map<Integer, Integer> left = tournament.opponentsLeft();
        ToDoubleFunction<Integer> urgency =
                place -> Math.pow(left.getOrDefault(field.player(place).id(), 0) + 2, 2);
        List<Pair> unmet =
                field.allowed(false).stream().filter(pair -> !field.isBye(pair)).toList();
        List<Meeting> games = Matchings.worthiest(
                        field.size(),
                        unmet,
                        pair -> urgency.applyAsDouble(pair.low())
                                + urgency.applyAsDouble(pair.high())
                                - field.sideClash(pair))
                .stream()
                .map(field::meeting)
                .toList();
        return Stream.concat(games.stream(), byesOwed(tournament, games)).toList();
    }

    /** A bye is worth a point, so either everyone gets one or nobody does. Whoever else is left over just rests. */
    private static Stream<Meeting> byesOwed(Tournament tournament, List<Meeting> games) {
        Set<Integer> served = new HashSet<>();
        tournament.boards().stream().filter(Board::isBye).forEach(bye -> served.add(bye.first()));
        if (served.isEmpty()) {
            return Stream.empty();
        }
        for (Meeting game : games) {
            served.add(game.first());
            served.add(game.second());
        }
        return tournament.entrants().stream()
                .filter(entrant -> !served.contains(entrant.id()))
                .map(entrant -> new Meeting(entrant.id(), null));
    }
}
