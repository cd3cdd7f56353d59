package org.igroteka.hive.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.igroteka.hive.Hive;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.hive.rules.Routes;
import org.junit.jupiter.api.Test;

/** Each shortcut against the plain way, on random heaps, which have far more holes and stacks than games do. */
class HiveShortcutsTest {
    private static final int HEAPS = 3_000;
    private static final int ROSTER = HiveRuleset.of(Hive.game(), "hive:mlp").roster();

    private final int[] moves = new int[Moves.MAX];

    @Test
    void pinsAreThePiecesWhoseRemovalSplitsTheHive() {
        for (int seed = 0; seed < HEAPS; seed++) {
            Board board = heap(seed);
            int expected = 0;
            for (int rest = board.onTable() & ~board.covered(); rest != 0; rest &= rest - 1) {
                int cell = board.cellOf(Grid.first(rest));
                int piece = board.lift(cell);
                int reached = flood(board, board.cellOf(Grid.first(board.onTable())), 0);
                expected |= reached == (board.onTable() & ~board.covered()) ? 0 : 1 << piece;
                board.drop(piece, cell);
            }
            int some = board.onTable() & new Random(seed).nextInt();
            assertThat(Pins.among(board, board.onTable())).as("seed " + seed).isEqualTo(expected);
            assertThat(Pins.among(board, some)).as("seed " + seed).isEqualTo(expected & some);
        }
    }

    @Test
    void countingAgreesWithListing() {
        for (int seed = 0; seed < HEAPS; seed++) {
            MoveGenerator generator = new MoveGenerator(heap(seed));
            assertThat(generator.count(moves, 0)).as("seed " + seed).isEqualTo(generator.all(moves, 0));
        }
    }

    @Test
    void walksEndWhereStepByStepRoutesDo() {
        for (int seed = 0; seed < HEAPS; seed++) {
            Board board = heap(seed);
            MoveGenerator generator = new MoveGenerator(board);
            int loose = board.onTable() & ~board.covered() & ~Pins.among(board, board.onTable());
            for (; loose != 0; loose &= loose - 1) {
                int piece = Grid.first(loose);
                int end = generator.walks(piece, board.powers(piece), moves);
                assertThat(Arrays.stream(moves, 0, end).map(Moves::to).sorted().toArray())
                        .as("seed " + seed)
                        .isEqualTo(Routes.of(board, piece).keySet().stream()
                                .mapToInt(cell -> cell)
                                .sorted()
                                .toArray());
            }
        }
    }

    private static int flood(Board board, int cell, int before) {
        if (board.height(cell) == 0 || Pieces.has(before, board.top(cell))) {
            return before;
        }
        int reached = before | 1 << board.top(cell);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            reached = flood(board, Grid.neighbour(cell, direction), reached);
        }
        return reached;
    }

    /** Mostly a wandering chain, which curls into rings. */
    private static Board heap(int seed) {
        Random random = new Random(seed * 7919L);
        List<Integer> pieces = new ArrayList<>();
        for (int rest = ROSTER; rest != 0; rest &= rest - 1) {
            pieces.add(Grid.first(rest));
        }
        Collections.shuffle(pieces, random);
        Board board = new Board(ROSTER, false);
        int cell = random.nextInt(Grid.CELLS);
        int heading = 0;
        for (int piece : pieces) {
            boolean climbs = Pieces.kind(piece) == Pieces.BEETLE && random.nextBoolean();
            while (board.height(cell) > 0 && !climbs) {
                heading = (heading + (random.nextInt(4) == 0 ? random.nextInt(Grid.DIRECTIONS) : random.nextInt(2)))
                        % Grid.DIRECTIONS;
                cell = Grid.neighbour(cell, heading);
            }
            board.drop(piece, cell);
        }
        board.setTurn(seed % 2, Pieces.NONE);
        return board;
    }
}
