package org.igroteka.play.explorer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.spi.Book;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Folding;

/** Puts what a source has stored under a position's key in the terms of that very position. */
public final class Explorer {
    /** Enough for every turn of a game that has one action a turn. Dao has far more, of which the rarest are dropped. */
    private static final int MOST_TURNS = 512;

    private final Position position;
    private final Catalogue catalogue;
    private final Folding folding;
    private final Folding.Folded folded;
    /** The spelling to use for each position that a turn may lead to. */
    private final Map<Long, Turn> spellings = new HashMap<>();

    /**
     * Explores a position that stands between turns.
     *
     * @param preferred legal turns to show in place of their mirror images, such as those that a study has already
     */
    public Explorer(Position position, List<String> preferred, Catalogue catalogue) {
        if (!position.isTurnStart()) {
            throw new InputException(CommonError.TURN_UNFINISHED, "the position is in the middle of a turn");
        }
        this.position = position;
        this.catalogue = catalogue;
        this.folding = catalogue.folding(position.game());
        this.folded = folding.fold(position);
        for (String turn : preferred) {
            GameRecord after = GameRecord.from(position).playLeniently(turn);
            if (after.position().isTurnStart()) {
                spellings.putIfAbsent(folding.fold(after.position()).key(), new Turn(after.actions()));
            }
        }
    }

    public long key() {
        return folded.key();
    }

    /** Joins the stored turns that lead to one position, such as mirror images, or the same actions in another order. */
    public Continuations continuations(Map<String, Tally> stored) {
        Map<Turn, Tally> joined = new LinkedHashMap<>();
        stored.entrySet().stream()
                .filter(entry ->
                        !entry.getKey().equals(Visit.END) && entry.getValue().total() > 0)
                .sorted(Comparator.comparing((Map.Entry<String, Tally> entry) ->
                                -entry.getValue().total())
                        .thenComparing(Map.Entry::getKey))
                .limit(MOST_TURNS)
                .forEach(entry ->
                        own(entry.getKey()).ifPresent(turn -> joined.merge(turn, entry.getValue(), Tally::plus)));
        List<Continuations.Played> turns = new ArrayList<>();
        joined.forEach((turn, games) -> turns.add(new Continuations.Played(
                turn.notation(), label(turn), position.toAct(), games, games.scoreOf(position.toAct()))));
        turns.sort(Comparator.comparing(played -> -played.games().total()));
        return new Continuations(stored.values().stream().reduce(Tally.NONE, Tally::plus), turns);
    }

    /** Looks the position up in the text of a {@link Book}. */
    public BookTurns inBook(String book) {
        List<BookTurns.Judged> turns = new ArrayList<>();
        for (Book.Choice choice : Book.find(book, key())) {
            Score score = new Score.Estimate(choice.centipoints());
            own(choice.turn())
                    .ifPresent(turn -> turns.add(new BookTurns.Judged(
                            turn.notation(),
                            label(turn),
                            position.toAct(),
                            Evaluations.write(Evaluations.forFirst(score, position.toAct())),
                            catalogue.scoreScale(position.game()).winningChance(score))));
        }
        return new BookTurns(turns);
    }

    /** Nothing for a turn that these rules forbid, as Hive's tournament opening forbids a queen. */
    private Optional<Turn> own(String stored) {
        try {
            Turn turn = folded.read(stored);
            long reached = folding.fold(Visit.play(position, turn)).key();
            return Optional.of(spellings.computeIfAbsent(reached, key -> turn));
        } catch (InputException illegalHere) {
            return Optional.empty();
        }
    }

    private String label(Turn turn) {
        return catalogue.presenter(position.game()).label(position, turn);
    }
}
