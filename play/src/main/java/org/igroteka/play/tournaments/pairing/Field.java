package org.igroteka.play.tournaments.pairing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.Entrant;
import org.jspecify.annotations.Nullable;

/**
 * The players to be paired, with whom they have met and which sides they have had. Each has a place from 0 up. With an
 * odd number of them, the bye takes the last place, as one more opponent that may be met only once.
 */
final class Field {
    /** Nobody is to have one side more than this many times in a row, or this many times more than the other. */
    private static final int SIDE_LIMIT = 2;

    private static final int NEED = 1000;
    private static final int IMBALANCE = 10;

    private final List<Entrant> players;
    private final boolean[][] met;
    /** Games as first less games as second. */
    private final int[] balance;
    /** The latest games with one side: positive as first, and negative as second. */
    private final int[] run;

    private Field(List<Entrant> players, boolean[][] met, int[] balance, int[] run) {
        this.players = players;
        this.met = met;
        this.balance = balance;
        this.run = run;
    }

    /** Every pairing counts as a meeting, played or forfeited. Of two games, the sides of the first count. */
    static Field of(List<Entrant> players, List<Board> boards) {
        int size = players.size() + players.size() % 2;
        Field field = new Field(players, new boolean[size][size], new int[size], new int[size]);
        Map<Integer, Integer> places = new HashMap<>();
        players.forEach(player -> places.put(player.id(), places.size()));
        Integer bye = size > players.size() ? players.size() : null;
        for (Board board : boards) {
            if (!board.returnGame()) {
                Integer first = places.get(board.first());
                Integer second = board.isBye() ? bye : places.get(board.second());
                field.meet(first, second, !board.isBye());
            }
        }
        return field;
    }

    /** A null is someone who is not in the field now. */
    private void meet(@Nullable Integer first, @Nullable Integer second, boolean withSides) {
        if (first != null && second != null) {
            met[first][second] = true;
            met[second][first] = true;
        }
        if (withSides && first != null) {
            balance[first]++;
            run[first] = Math.max(run[first], 0) + 1;
        }
        if (withSides && second != null) {
            balance[second]--;
            run[second] = Math.min(run[second], 0) - 1;
        }
    }

    Field after(List<Pair> round) {
        boolean[][] copy = Stream.of(met).map(boolean[]::clone).toArray(boolean[][]::new);
        Field next = new Field(players, copy, balance.clone(), run.clone());
        for (Pair pair : round) {
            boolean low = lowGoesFirst(pair);
            next.meet(low ? pair.low() : pair.high(), low ? pair.high() : pair.low(), !isBye(pair));
        }
        return next;
    }

    int size() {
        return met.length;
    }

    Entrant player(int place) {
        return players.get(place);
    }

    boolean isBye(Pair pair) {
        return pair.high() == players.size();
    }

    /** The pairs that have not met; with {@code keepSides}, only those in which neither would pass the side limit. */
    List<Pair> allowed(boolean keepSides) {
        List<Pair> pairs = new ArrayList<>();
        for (int low = 0; low < size(); low++) {
            for (int high = low + 1; high < size(); high++) {
                Pair pair = new Pair(low, high);
                if (!met[low][high] && !(keepSides && passesSideLimit(pair))) {
                    pairs.add(pair);
                }
            }
        }
        return pairs;
    }

    /** No more rounds than this can be paired. */
    int fewestOpponentsLeft() {
        int mostMet = 0;
        for (boolean[] row : met) {
            mostMet = Math.max(mostMet, (int)
                    IntStream.range(0, size()).filter(other -> row[other]).count());
        }
        return size() - 1 - mostMet;
    }

    boolean passesSideLimit(Pair pair) {
        return need(pair.low()) * need(pair.high()) > 0;
    }

    /** 0 if both get the side that is due to them, 1 if one repeats a side, and 2 if that also unbalances the two. */
    int sideClash(Pair pair) {
        if (wish(pair.low()) * wish(pair.high()) <= 0) {
            return 0;
        }
        return balance[pair.low()] * balance[pair.high()] > 0 ? 2 : 1;
    }

    Meeting meeting(Pair pair) {
        int low = player(pair.low()).id();
        if (isBye(pair)) {
            return new Meeting(low, null);
        }
        int high = player(pair.high()).id();
        return lowGoesFirst(pair) ? new Meeting(low, high) : new Meeting(high, low);
    }

    private boolean lowGoesFirst(Pair pair) {
        int difference = wish(pair.low()) - wish(pair.high());
        return difference == 0 ? pair.low() % 2 == 0 : difference > 0;
    }

    /** How strongly the first side is due to a player, or the second if negative. */
    private int wish(int place) {
        return NEED * need(place) - IMBALANCE * balance[place] - run[place];
    }

    /** 1 for a player who must be first to keep to the side limit, and -1 for one who must be second. */
    private int need(int place) {
        if (Math.abs(balance[place]) >= SIDE_LIMIT) {
            return -Integer.signum(balance[place]);
        }
        return Math.abs(run[place]) >= SIDE_LIMIT ? -Integer.signum(run[place]) : 0;
    }
}
