package org.igroteka.vasarely.engine;

import java.util.Arrays;
import org.igroteka.core.GameRecord;
import org.igroteka.search.Scores;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Draws;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.eval.Exchange;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** The board and the line that led to it: the game so far, then the moves that the search has made. */
final class Path {
    /** The search looks two nodes past its deepest. */
    private static final int NODES = Scores.MAX_PLY + 3;
    /** No position further back can come again before the game is drawn. */
    private static final int ROOT = Draws.QUIET_PLY_LIMIT;

    private static final int SHORTEST_CYCLE = 4;

    private final Board board;
    private final Node[] nodes = new Node[NODES];
    private final long[] keys = new long[ROOT + NODES];

    Path(Board board, Histories histories) {
        this.board = board;
        Arrays.setAll(nodes, ply -> new Node(ply, board, histories));
    }

    void setUp(GameRecord game) {
        VasarelyPosition position = VasarelyPosition.of(game.position());
        int known = Math.min(ROOT, Math.min(game.size(), position.setup().quietPlies()));
        GameRecord earlier = game;
        for (int back = 0; back <= known; back++) {
            keys[ROOT - back] = board.load(
                            VasarelyPosition.of(earlier.position()).repetitionKey())
                    .key();
            earlier = earlier.previous().orElse(earlier);
        }
        board.load(position.setup());
        for (Node node : nodes) {
            node.killer = Moves.NONE;
            node.cutoffs = 0;
        }
        nodes[0].reversiblePlies = known;
        nodes[0].inCheck = board.inCheck();
    }

    Node at(int ply) {
        return nodes[ply];
    }

    /** Makes a move, and returns the node that it leads to. */
    Node make(Node node, int move) {
        int spoils = Exchange.spoils(board, move);
        board.make(move);
        Node child = enter(node, move, spoils);
        child.inCheck = board.inCheck();
        child.reversiblePlies = Math.min(node.reversiblePlies + 1, board.quietPlies());
        return child;
    }

    Node makeNullMove(Node node) {
        board.makeNullMove();
        Node child = enter(node, Moves.NONE, 0);
        child.inCheck = false;
        child.reversiblePlies = 0;
        return child;
    }

    private Node enter(Node node, int move, int spoils) {
        Node child = nodes[node.ply + 1];
        child.estimate = -(node.inCheck ? node.estimate : node.evaluation) - spoils;
        child.lastMove = move;
        child.ownLastMove = node.lastMove;
        keys[ROOT + child.ply] = board.key();
        return child;
    }

    boolean isDrawn(Node node) {
        if (Draws.byFiftyMoves(board)) {
            return !node.inCheck || node.picker.countLegalMoves() > 0;
        }
        return repeats(node) || Draws.byMaterial(board);
    }

    /** A cycle within the search counts at once, since it can be played again. One from the game needs its third time. */
    private boolean repeats(Node node) {
        int now = ROOT + node.ply;
        boolean seen = false;
        for (int back = SHORTEST_CYCLE; back <= node.reversiblePlies; back += 2) {
            if (keys[now - back] == keys[now]) {
                if (seen || back < node.ply) {
                    return true;
                }
                seen = true;
            }
        }
        return false;
    }
}
