package org.igroteka.server.learn;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.server.base.Refusal;

/**
 * A puzzle under way, with the solver to act. Its methods search, so they belong on an engine thread.
 *
 * @param turnsLeft the solver's, the present one included
 */
record Solving(GameRecord game, int turnsLeft) {
    /** Far more than mining allows a proof, since a player may leave the lines that it looked at. */
    private static final long PROOF_NODES = 50_000_000;

    /** The puzzle after a request's {@code line} of whole turns: the solver's and their answers. */
    static Solving of(Puzzle puzzle, HostedGame rules, List<String> line) {
        if (line.size() % 2 != 0 || line.size() / 2 >= puzzle.turns()) {
            throw Refusal.BAD_REQUEST.because(
                    "'line' must be fewer than " + puzzle.turns() + " of the solver's turns, each with its answer");
        }
        GameRecord game = GameRecord.from(puzzle.start(rules));
        for (int i = 0; i < line.size(); i++) {
            game = Turns.play(game, line.get(i), "line[" + i + "]");
        }
        if (game.outcome().isPresent()) {
            throw Refusal.BAD_REQUEST.because("'line' ends the game");
        }
        return new Solving(game, puzzle.turns() - line.size() / 2);
    }

    private ForcedWins wins() {
        return new ForcedWins(HostedGame.of(game.position()).newProver(PROOF_NODES));
    }

    /** Whether the solver's turn, which led to this game, wins as fast as the puzzle asks. */
    boolean accepts(GameRecord after) {
        Side solver = game.position().toAct();
        return wins().isOnCourse(solver, after.position(), turnsLeft);
    }

    /** The answer to a turn that was accepted and did not end the game. */
    Turn defence(GameRecord after) {
        return wins().stubbornestDefence(after.position(), turnsLeft - 1);
    }

    /** The first action of a turn that wins. */
    Move hint() {
        Turn turn = wins().prover().winningTurn(game.position(), turnsLeft).orElseThrow(Solving::noWin);
        return Turns.moves(game, game.play(turn)).get(0);
    }

    /** Both sides' turns to the end. */
    List<String> solution() {
        ForcedWins wins = wins();
        int length = wins.length(game.position(), turnsLeft).orElseThrow(Solving::noWin);
        return wins.line(game.position(), length).stream().map(Turn::notation).toList();
    }

    private static RuntimeException noWin() {
        return Refusal.BAD_REQUEST.because("'line' has let the win slip");
    }
}
