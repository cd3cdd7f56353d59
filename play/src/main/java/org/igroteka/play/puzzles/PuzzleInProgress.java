package org.igroteka.play.puzzles;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Provers;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleProof;
import org.jspecify.annotations.Nullable;

/** A puzzle with the solver to act. Its methods search, and any of them may throw {@link Prover.GaveUp}. */
public final class PuzzleInProgress {
    /** Far more than mining allows a proof, since a player may leave the lines that it looked at. */
    private static final long PROOF_NODES = 50_000_000;

    private final GameRecord game;
    private final Puzzle.Aim aim;
    /** The winner's; for a win, the present one included. */
    private final int turnsLeft;

    private final Presenter presenter;
    private final Provers provers;

    /** The answer to a right attack is a defence, and to a wrong defence the turn that punishes it. */
    public record Reply(boolean right, @Nullable String answer) {}

    /** The puzzle after a line of whole turns: the solver's, each with its answer. */
    public PuzzleInProgress(Puzzle puzzle, List<String> line, Catalogue catalogue) {
        Ruleset rules = catalogue.ruleset(puzzle.ruleset());
        GameRecord played = GameRecord.from(rules.parse(puzzle.position()));
        for (String turn : line) {
            played = played.play(turn);
        }
        this.game = played;
        this.aim = puzzle.aim();
        this.turnsLeft = puzzle.turns() - line.size() / 2;
        this.presenter = catalogue.presenter(rules.game());
        this.provers = catalogue.provers(rules.game());
        if (line.size() % 2 != 0
                || turnsLeft < 1
                || (aim == Puzzle.Aim.DEFEND && !line.isEmpty())
                || game.outcome().isPresent()) {
            throw noWin();
        }
    }

    /** An attack is right if it wins as fast as the puzzle asks, and it is answered by a defence that lasts longest. */
    public Reply play(String turn) {
        GameRecord after = game.play(turn);
        if (!after.position().isTurnStart()) {
            return new Reply(false, null);
        }
        if (!proof().isOnCourse(game.position().toAct(), after.position())) {
            boolean punished = aim == Puzzle.Aim.DEFEND && after.outcome().isEmpty();
            return new Reply(false, punished ? fastestWin(after.position()).notation() : null);
        }
        if (aim == Puzzle.Aim.DEFEND || after.outcome().isPresent()) {
            return new Reply(true, null);
        }
        return new Reply(
                true, wins().stubbornestDefence(after.position(), turnsLeft - 1).notation());
    }

    /** The first action of a right turn. */
    public Move hint() {
        return presenter.moves(game.position(), key()).get(0);
    }

    /** Both sides' turns to the end of a win, or the one turn of a defence. */
    public List<String> solution() {
        if (aim == Puzzle.Aim.DEFEND) {
            return List.of(key().notation());
        }
        ForcedWins wins = wins();
        int length = wins.length(game.position(), turnsLeft).orElseThrow(PuzzleInProgress::noWin);
        return wins.line(game.position(), length).stream().map(Turn::notation).toList();
    }

    private Turn key() {
        // Of a defence's turns, some may lose soon after the threat that was set. Mining has proved one that does not.
        int turns = aim == Puzzle.Aim.DEFEND ? turnsLeft + 1 : turnsLeft;
        return new PuzzleProof(provers.create(PROOF_NODES), aim, turns)
                .key(game.position())
                .orElseThrow(PuzzleInProgress::noWin);
    }

    private Turn fastestWin(Position position) {
        ForcedWins wins = wins();
        return wins.prover()
                .winningTurn(position, wins.length(position, turnsLeft).orElseThrow())
                .orElseThrow();
    }

    private PuzzleProof proof() {
        return new PuzzleProof(provers.create(PROOF_NODES), aim, turnsLeft);
    }

    private ForcedWins wins() {
        return new ForcedWins(provers.create(PROOF_NODES));
    }

    private static InputException noWin() {
        return new InputException(
                PuzzleError.NO_WIN_LEFT, "the line does not leave the solver to act with a win in hand");
    }
}
