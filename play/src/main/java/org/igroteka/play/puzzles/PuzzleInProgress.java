package org.igroteka.play.puzzles;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Provers;
import org.igroteka.core.spi.Puzzle;
import org.jspecify.annotations.Nullable;

/** A puzzle with the solver to act. Its methods search, and any of them may throw {@link Prover.GaveUp}. */
public final class PuzzleInProgress {
    /** Far more than mining allows a proof, since a player may leave the lines that it looked at. */
    private static final long PROOF_NODES = 50_000_000;

    private final GameRecord game;
    /** The solver's, the present one included. */
    private final int turnsLeft;

    private final Presenter presenter;
    private final Provers provers;

    /** A right turn has an answer unless it ends the game. */
    public record Reply(boolean right, @Nullable String answer) {}

    /** The puzzle after a line of whole turns: the solver's, each with its answer. */
    public PuzzleInProgress(Puzzle puzzle, List<String> line, Catalogue catalogue) {
        Ruleset rules = catalogue.ruleset(puzzle.ruleset());
        GameRecord played = GameRecord.from(rules.parse(puzzle.position()));
        for (String turn : line) {
            played = played.play(turn);
        }
        this.game = played;
        this.turnsLeft = puzzle.turns() - line.size() / 2;
        this.presenter = catalogue.presenter(rules.game());
        this.provers = catalogue.provers(rules.game());
        if (line.size() % 2 != 0 || turnsLeft < 1 || game.outcome().isPresent()) {
            throw noWin();
        }
    }

    /** A turn is right if it wins as fast as the puzzle asks. Its answer is a defence that lasts longest. */
    public Reply play(String turn) {
        GameRecord after = game.play(turn);
        if (!after.position().isTurnStart()
                || !wins().isOnCourse(game.position().toAct(), after.position(), turnsLeft)) {
            return new Reply(false, null);
        }
        if (after.outcome().isPresent()) {
            return new Reply(true, null);
        }
        return new Reply(
                true, wins().stubbornestDefence(after.position(), turnsLeft - 1).notation());
    }

    /** The first action of a turn that wins. */
    public Move hint() {
        Turn turn = wins().prover().winningTurn(game.position(), turnsLeft).orElseThrow(PuzzleInProgress::noWin);
        return presenter.moves(game.position(), turn).get(0);
    }

    /** Both sides' turns to the end. */
    public List<String> solution() {
        ForcedWins wins = wins();
        int length = wins.length(game.position(), turnsLeft).orElseThrow(PuzzleInProgress::noWin);
        return wins.line(game.position(), length).stream().map(Turn::notation).toList();
    }

    private ForcedWins wins() {
        return new ForcedWins(provers.create(PROOF_NODES));
    }

    private static InputException noWin() {
        return new InputException(
                PuzzleError.NO_WIN_LEFT, "the line does not leave the solver to act with a win in hand");
    }
}
