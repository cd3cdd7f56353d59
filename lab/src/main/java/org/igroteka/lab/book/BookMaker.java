package org.igroteka.lab.book;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.Book;
import org.igroteka.core.spi.Folding;
import org.igroteka.core.spi.ScoreScale;

/**
 * Grows a book from the start of a game, always by the position that players are likeliest to reach. Every search is set
 * by nodes and begins afresh, so the same engine makes the same book.
 */
public final class BookMaker {
    /** Tastes differ most in each side's first turn. */
    private static final int FIRST_WIDTH = 8;

    private static final int WIDTH = 4;
    private static final int DECIDED_CENTIPOINTS = 9_999;

    /** What makes a line less likely, in turns of its length: each better turn passed over, and each chance lost. */
    private static final double COST_OF_RANK = 0.6;

    private static final double COST_OF_CHANCE = 10;

    private final Engine engine;
    private final Folding folding;
    private final ScoreScale scale;
    private final long nodesPerLine;

    private record Reached(GameRecord game, double cost) {}

    private record Candidate(Turn turn, GameRecord after, Score score) {}

    public BookMaker(Engine engine, Folding folding, ScoreScale scale, long nodesPerLine) {
        this.engine = engine;
        this.folding = folding;
        this.scale = scale;
        this.nodesPerLine = nodesPerLine;
    }

    /** The lines of a {@link Book} with this many positions of one ruleset. */
    public String make(Ruleset ruleset, int positions) {
        StringBuilder book = new StringBuilder();
        Set<Long> searched = new HashSet<>();
        Queue<Reached> waiting = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
        waiting.add(new Reached(GameRecord.from(ruleset.start()), 0));
        while (searched.size() < positions && !waiting.isEmpty()) {
            Reached reached = waiting.remove();
            Folding.Folded folded = folding.fold(reached.game().position());
            if (reached.game().outcome().isEmpty() && searched.add(folded.key())) {
                List<Candidate> candidates = bestCandidates(reached.game());
                book.append(Book.line(
                        folded.key(),
                        candidates.stream()
                                .map(candidate -> choice(folded, candidate))
                                .toList()));
                for (int rank = 0; rank < candidates.size(); rank++) {
                    double lost = scale.winningChance(candidates.get(0).score())
                            - scale.winningChance(candidates.get(rank).score());
                    double cost = reached.cost() + 1 + COST_OF_RANK * rank + COST_OF_CHANCE * lost;
                    waiting.add(new Reached(candidates.get(rank).after(), cost));
                }
            }
        }
        return book.toString();
    }

    private List<Candidate> bestCandidates(GameRecord game) {
        int width = game.turns().size() < 2 ? FIRST_WIDTH : WIDTH;
        Limits limits = Limits.none().withNodes(nodesPerLine * width);
        List<Turn> different = differentTurns(game.position());
        // With no list to choose from, the best lines may be images of one another, so more are asked for.
        limits = different.isEmpty()
                ? limits.withLines(width * 2)
                : limits.withLines(width).withCandidates(different);
        engine.reset();
        Map<Long, Candidate> found = new LinkedHashMap<>();
        for (EngineLine line : engine.search(game, limits).lines()) {
            Turn turn = line.turns().get(0);
            GameRecord after = game.play(turn);
            found.putIfAbsent(folding.fold(after.position()).key(), new Candidate(turn, after, line.score()));
        }
        // A search that is cut short may leave a later line with the better score.
        return found.values().stream()
                .sorted(Comparator.comparingDouble(candidate -> -scale.winningChance(candidate.score())))
                .limit(width)
                .toList();
    }

    /** One turn for each position that can come next, or none if turns have several actions and are too many to list. */
    private List<Turn> differentTurns(Position position) {
        Map<Long, Turn> turns = new LinkedHashMap<>();
        for (Action action : position.legalActions()) {
            Position after = position.play(action);
            if (!after.isTurnStart()) {
                return List.of();
            }
            turns.putIfAbsent(folding.fold(after).key(), Turn.of(action));
        }
        return List.copyOf(turns.values());
    }

    private static Book.Choice choice(Folding.Folded folded, Candidate candidate) {
        int centipoints = candidate.score() instanceof Score.Estimate estimate
                ? estimate.centipoints()
                : candidate.score() instanceof Score.ForcedWin ? DECIDED_CENTIPOINTS : -DECIDED_CENTIPOINTS;
        return new Book.Choice(folded.write(candidate.turn(), candidate.after().position()), centipoints);
    }
}
