package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Pieces.COOL;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.VEGA;
import static org.igroteka.vasarely.board.Pieces.WARM;

import org.igroteka.search.network.Network;
import org.igroteka.vasarely.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * The static judgement of a board: a sum of weighted terms, each with a middle-game and an endgame weight, blended by the
 * officers that are left. A network, if there is one, takes the place of the terms.
 */
public final class Evaluator {
    /** The phase of a full set of officers. It falls to 0 as they are taken. */
    static final int OPENING_PHASE = 28;

    private final Board board;
    private final @Nullable NetworkEvaluator network;
    private final TermScorer scorer;
    private final Control warm = Control.linked();
    private final Control cool = warm.enemy();
    private final VegaStructure structure;
    private final Shelter shelter;
    private final Activity warmActivity;
    private final Activity coolActivity;
    private final Passers passers;
    private final Assault assault;
    private final Threats threats;

    public Evaluator(Board board, @Nullable Network network) {
        this(board, new TermScorer(null), network);
    }

    Evaluator(Board board, TermScorer scorer, @Nullable Network network) {
        this.network = network == null ? null : new NetworkEvaluator(board, network);
        this.board = board;
        this.scorer = scorer;
        structure = new VegaStructure(board, scorer);
        shelter = new Shelter(board, scorer);
        warmActivity = new Activity(board, scorer, warm);
        coolActivity = new Activity(board, scorer, cool);
        passers = new Passers(board, structure, scorer);
        assault = new Assault(board, scorer);
        threats = new Threats(board, scorer);
    }

    /** Centipoints for the side to move. */
    public int evaluate() {
        int side = board.side();
        if (Endgames.isHunt(board)) {
            return board.count(side) > 1 ? Endgames.hunt(board, side) : -Endgames.hunt(board, side ^ 1);
        }
        if (network != null) {
            return network.evaluate();
        }
        int balance = balance();
        int phase = phase();
        int blend = Tapered.middlegame(balance) * phase * Endgames.FULL_SCALE
                + Tapered.endgame(balance) * (OPENING_PHASE - phase) * scale(balance);
        return (side == WARM ? blend : -blend) / (OPENING_PHASE * Endgames.FULL_SCALE);
    }

    /** The warm side's terms less the cool side's. */
    int balance() {
        warm.beginBoth(board);
        warm.twin().beginBoth(board);
        int tempo = scorer.of(board.side(), Term.TEMPO);
        int balance = structure.balance() + (board.side() == WARM ? tempo : -tempo);
        balance += warmActivity.score() - coolActivity.score();
        return balance + withControl(warm, warmActivity) - withControl(cool, coolActivity);
    }

    private int withControl(Control dark, Activity activity) {
        return shelter.score(dark.side) + passers.score(dark) + assault.score(dark, activity) + threats.score(dark);
    }

    int phase() {
        return Math.min(OPENING_PHASE, phase(WARM) + phase(COOL));
    }

    /** An officer counts one, a Quasar two and a Pentagon four. */
    private int phase(int side) {
        int officers = board.count(side) - board.count(side, VEGA) - 1;
        return officers + board.count(side, QUASAR) + 3 * board.count(side, PENTAGON);
    }

    int scale(int balance) {
        return Endgames.scale(board, Tapered.endgame(balance) > 0 ? WARM : COOL);
    }
}
