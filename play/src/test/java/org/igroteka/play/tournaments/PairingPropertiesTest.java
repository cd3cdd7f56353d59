package org.igroteka.play.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.tournaments.TestTournament.atRandom;
import static org.igroteka.play.tournaments.TestTournament.playOut;
import static org.igroteka.play.tournaments.TestTournament.playRound;
import static org.igroteka.play.tournaments.TestTournament.roundRobin;
import static org.igroteka.play.tournaments.TestTournament.swiss;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds in every tournament. With {@code -Digroteka.pairingSeeds=5} it takes every size, five times. */
class PairingPropertiesTest {
    private static final int SEEDS = Integer.getInteger("igroteka.pairingSeeds", 1);

    private static IntStream sizes() {
        return SEEDS > 1
                ? IntStream.rangeClosed(3, 256)
                : IntStream.concat(IntStream.rangeClosed(3, 40), IntStream.of(63, 100, 255, 256));
    }

    @Test
    void aSwissOfAnySizeKeepsItsRules() {
        sizes().forEach(players -> {
            for (int seed = 0; seed < SEEDS; seed++) {
                assertSwissKeepsItsRules(players, Math.min(mostRounds(players), 5 + (players + seed) % 5), seed);
            }
        });
    }

    /** Six players, for one, can be left after three rounds as two triangles, which no fourth round can pair. */
    @Test
    void aSwissGetsThroughAsManyRoundsAsThereAreOpponents() {
        for (int players = 3; players <= 16; players++) {
            for (int seed = 0; seed < SEEDS * (players <= 10 ? 10 : 2); seed++) {
                assertSwissKeepsItsRules(players, mostRounds(players) - seed % 2, seed);
            }
        }
    }

    private static int mostRounds(int players) {
        return players - 1 + players % 2;
    }

    private static void assertSwissKeepsItsRules(int players, int rounds, int seed) {
        Tournament played = playOut(swiss(players, rounds), atRandom(new Random(1000L * seed + players)));
        String which = players + " players, " + rounds + " rounds, seed " + seed;
        assertThat(played.roundsPaired()).as(which).isEqualTo(rounds);
        for (int round = 1; round <= rounds; round++) {
            assertThat(seated(played, round)).as(which).hasSize(players);
        }
        assertNothingRepeats(played, which);
        assertSidesWithin(2, played, which);
    }

    @Test
    void aSwissKeepsItsRulesWhilePlayersComeAndGo() {
        for (int seed = 0; seed < 30 * SEEDS; seed++) {
            Random random = new Random(seed);
            Tournament now = swiss(14 + seed % 20, 6);
            while (now.hasRoundsLeft()) {
                Entrant someone =
                        now.entrants().get(random.nextInt(now.entrants().size()));
                now = Entries.set(
                        now, someone.id(), List.of(Entrant.Presence.values()).get(random.nextInt(3)));
                now = playRound(random.nextBoolean() ? now : TestTournament.add(now, "Late"), atRandom(random));
                assertThat(seated(now, now.roundsPaired()))
                        .containsExactlyInAnyOrderElementsOf(now.entrants().stream()
                                .filter(Entrant::isActive)
                                .map(Entrant::id)
                                .toList());
            }
            assertNothingRepeats(now, "seed " + seed);
            assertSidesWithin(2, now, "seed " + seed);
        }
    }

    @Test
    void inARoundRobinEveryoneMeetsOnce() {
        sizes().filter(players -> players <= 24 || players == (SEEDS > 1 ? 256 : 63))
                .forEach(players -> {
                    Tournament start = roundRobin(players);
                    Tournament played = playOut(start, board -> BoardResult.DRAW);
                    assertThat(played.roundsPaired())
                            .isEqualTo(start.plannedRounds())
                            .isEqualTo(mostRounds(players));
                    assertAllMetWithEqualChances(played, players + " players");
                    assertSidesWithin(1, played, players + " players");
                });
    }

    @Test
    void aLatecomerToARoundRobinMeetsEveryoneToo() {
        for (int players = 3; players <= 12; players++) {
            for (int missed = 1; missed < mostRounds(players); missed += 2) {
                Tournament now = roundRobin(players);
                for (int round = 0; round < missed; round++) {
                    now = playRound(now, board -> BoardResult.DRAW);
                }
                now = playRound(TestTournament.add(now, "Late"), board -> BoardResult.DRAW);
                now = playOut(missed == 3 ? TestTournament.add(now, "Later") : now, board -> BoardResult.DRAW);
                assertAllMetWithEqualChances(now, players + " players, " + missed + " rounds missed");
            }
        }
    }

    /** All games were drawn, so equal points show that everyone had as many games and byes. */
    private static void assertAllMetWithEqualChances(Tournament played, String which) {
        int players = played.entrants().size();
        assertNothingRepeats(played, which);
        assertThat(played.boards().stream().filter(board -> !board.isBye()).count())
                .as(which)
                .isEqualTo(players * (players - 1) / 2);
        assertThat(Set.copyOf(played.points().values())).as(which).hasSize(1);
    }

    private static List<Integer> seated(Tournament played, int round) {
        return played.round(round).stream()
                .flatMap(board -> Stream.of(board.first(), board.second()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** No pair meets twice, nobody has two byes, and nobody sits at two boards of a round. */
    private static void assertNothingRepeats(Tournament played, String which) {
        Set<String> seen = new HashSet<>();
        List<String> repeated = new ArrayList<>();
        for (Board board : played.boards()) {
            int other = board.isBye() ? -board.first() : board.second();
            Stream.of(
                            Math.min(board.first(), other) + " meets " + Math.max(board.first(), other),
                            board.first() + " in round " + board.round(),
                            other + " in round " + board.round())
                    .filter(fact -> !seen.add(fact))
                    .forEach(repeated::add);
        }
        assertThat(repeated).as(which).isEmpty();
    }

    /** Nobody has a side three times running, or ends with more than this many more games on one side. */
    private static void assertSidesWithin(int most, Tournament played, String which) {
        Map<Integer, String> sides = new HashMap<>();
        played.boards().stream().filter(board -> !board.isBye()).forEach(board -> {
            sides.merge(board.first(), "w", String::concat);
            sides.merge(board.second(), "b", String::concat);
        });
        for (String own : sides.values()) {
            assertThat(own).as(which).doesNotContain("www", "bbb");
            assertThat(own.replace("b", "").length() - own.replace("w", "").length())
                    .as(which)
                    .isBetween(-most, most);
        }
    }
}
