package org.igroteka.vasarely.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.igroteka.core.Position;
import org.igroteka.testkit.RandomGames;
import org.igroteka.vasarely.Vasarely;
import org.igroteka.vasarely.rules.VasarelyPosition;
import org.junit.jupiter.api.Test;

/** Each shortcut against the plain way. */
class BoardTest {
    @Test
    void slidingAttacksAreWhatAWalkFinds() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            long[] occupied = new long[2];
            for (int cell : Cells.all()) {
                occupied[Cells.shade(cell)] |= random.nextInt(2 + trial % 9) == 0 ? Cells.bit(cell) : 0;
            }
            for (int cell : Cells.all()) {
                long[] attacks = new long[2];
                Arrays.setAll(attacks, shade -> Attacks.of(Pieces.PENTAGON, cell, shade, occupied[0], occupied[1]));
                assertThat(attacks).isEqualTo(walked(cell, occupied));
            }
        }
    }

    private static long[] walked(int from, long[] occupied) {
        long[] attacks = new long[2];
        for (int[] step : new int[][] {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
            int cell = from;
            while (Cells.exists(Cells.file(cell) + step[0], Cells.rank(cell) + step[1])) {
                cell += Cells.at(step[0], step[1]);
                attacks[Cells.shade(cell)] |= Cells.bit(cell);
                if ((occupied[Cells.shade(cell)] & Cells.bit(cell)) != 0) {
                    break;
                }
            }
        }
        return attacks;
    }

    @Test
    void aMoveFromAnotherPositionIsLegalExactlyWhenItIsListed() {
        for (int seed = 0; seed < 12; seed++) {
            Set<Integer> seen = new HashSet<>();
            for (Position position : RandomGames.play(Vasarely.game().ruleset("vasarely"), seed, 400)
                    .positions()) {
                Board board = VasarelyPosition.of(position).board();
                Set<Integer> legal =
                        Arrays.stream(MoveGenerator.legalMoves(board)).boxed().collect(Collectors.toSet());
                seen.addAll(legal);
                MoveGenerator generator = new MoveGenerator(board).prepare();
                assertThat(seen.stream().filter(generator::isLegal).collect(Collectors.toSet()))
                        .isEqualTo(legal);
            }
        }
    }

    @Test
    void noisyAndQuietMovesAreAllTheMovesBetweenThem() {
        int[] moves = new int[Moves.MAX];
        for (Position position :
                RandomGames.play(Vasarely.game().ruleset("vasarely"), 1, 500).positions()) {
            Board board = VasarelyPosition.of(position).board();
            MoveGenerator generator = new MoveGenerator(board).prepare();
            int noisy = generator.generate(MoveGenerator.NOISY, moves, 0);
            int all = generator.generate(MoveGenerator.QUIET, moves, noisy);
            assertThat(Arrays.copyOf(moves, all)).containsExactlyInAnyOrder(MoveGenerator.legalMoves(board));
            for (int i = 0; i < all; i++) {
                assertThat(board.victim(moves[i]) != Pieces.NONE || Moves.promotion(moves[i]) != Pieces.NONE)
                        .isEqualTo(i < noisy);
            }
        }
    }
}
