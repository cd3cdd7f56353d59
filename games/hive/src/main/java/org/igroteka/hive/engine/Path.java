package org.igroteka.hive.engine;

import java.util.stream.LongStream;
import org.igroteka.core.GameRecord;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Keys;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.search.Scores;

/** The line from the root to the node being searched. It moves the board, and knows keys and repetitions. */
final class Path {
    private static final int PLIES = Scores.MAX_PLY + 1;

    private final Board board;
    private final int[] moves = new int[PLIES];
    private final long[] undos = new long[PLIES];
    private final long[] pieceKeys = new long[PLIES];
    private final long[] keys = new long[PLIES];
    /** The earliest ply that each can repeat: the latest placement or null move, or -1 for the game before the root. */
    private final int[] horizons = new int[PLIES];
    /** The game's positions that have stood twice already. */
    private long[] twice = {};

    private int ply;

    Path(Board board) {
        this.board = board;
    }

    void setUp(GameRecord game) {
        board.copyFrom(((HivePosition) game.position()).board());
        ply = 0;
        pieceKeys[0] = Keys.of(board);
        keys[0] = pieceKeys[0] ^ Keys.frozenPart(board);
        horizons[0] = -1;
        LongStream.Builder repeated = LongStream.builder();
        for (GameRecord past = game; past != null; past = past.previous().orElse(null)) {
            if (past.occurrences() > 1) {
                Board then = ((HivePosition) past.position()).board();
                repeated.add(Keys.of(then) ^ Keys.frozenPart(then));
            }
        }
        twice = repeated.build().toArray();
    }

    void make(int move) {
        undos[++ply] = board.make(move);
        moves[ply] = move;
        pieceKeys[ply] = Keys.after(board, pieceKeys[ply - 1], move);
        keys[ply] = pieceKeys[ply] ^ Keys.frozenPart(board);
        horizons[ply] = Moves.isPlacement(move) ? ply : horizons[ply - 1];
    }

    /** Passes where the rules do not allow it. */
    void makeNull() {
        make(Moves.PASS);
        horizons[ply] = ply;
    }

    void unmake() {
        board.unmake(moves[ply], undos[ply]);
        ply--;
    }

    long key() {
        return keys[ply];
    }

    int lastMove() {
        return moves[ply];
    }

    /** Whether this is a third occurrence, or a second since the root, which whoever wants a draw can make a third. */
    boolean isRepetition() {
        for (int earlier = ply - 2; earlier >= Math.max(0, horizons[ply]); earlier -= 2) {
            if (keys[earlier] == keys[ply]) {
                return true;
            }
        }
        for (int i = horizons[ply] < 0 ? twice.length - 1 : -1; i >= 0; i--) {
            if (twice[i] == keys[ply]) {
                return true;
            }
        }
        return false;
    }
}
