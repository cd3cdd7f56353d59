package org.igroteka.lab.review;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.review.Effort;
import org.igroteka.core.review.GameReview;
import org.igroteka.core.review.ReviewNote;
import org.igroteka.core.review.Reviewer;
import org.igroteka.core.review.Severity;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Cause;
import org.igroteka.lab.SafeFiles;

/** Reviews games, and counts where a {@link Reference} with many times the nodes disagrees. */
public final class ReviewBenchmark implements AutoCloseable {
    private static final Limits FINGERPRINT = Limits.none().withNodes(20_000);

    private final Catalogue catalogue;
    private final RememberingEngine engine;
    private final Reviewer reviewer;
    private final Reference reference;
    private final Path kept;
    private final SampleGames samples;
    private final Tally tally = new Tally();

    /** Games and searches are kept in the folder, apart from those of any engine that searches differently. */
    public ReviewBenchmark(Catalogue catalogue, Ruleset ruleset, long nodes, int times, Path folder) {
        Game game = ruleset.game();
        Engine searcher = game.newEngine();
        this.catalogue = catalogue;
        this.kept = folder.resolve(game.id() + "-" + fingerprint(game, searcher));
        this.samples = new SampleGames(ruleset, catalogue.scoreScale(game));
        this.engine = new RememberingEngine(searcher, kept.resolve("searches"));
        this.reviewer = new Reviewer(catalogue, engine, Effort.ofNodes(nodes));
        this.reference = new Reference(engine, Effort.ofNodes(nodes * times), catalogue.scoreScale(game));
    }

    private static String fingerprint(Game game, Engine engine) {
        Analysis found = engine.search(GameRecord.from(game.ruleset(game.id()).start()), FINGERPRINT);
        return Integer.toHexString((found.depth() + " " + found.nodes() + " " + found.lines()).hashCode());
    }

    public Tally tally() {
        return tally;
    }

    /** One of the games that the engine plays against itself. */
    public AnnotatedGame sample(int number) throws IOException {
        Path file = kept.resolve(samples.ruleset().id().replaceAll("\\W", "-") + "-" + number + ".pgn");
        if (!Files.exists(file)) {
            SafeFiles.createParent(file);
            SafeFiles.replace(file, Pgn.write(AnnotatedGame.of(samples.play(number))));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new RecordReader(in, catalogue.games()).next().orElseThrow();
        }
    }

    public void add(AnnotatedGame game) {
        long nodesBefore = engine.nodes();
        AnnotatedGame reviewed = new GameReview(catalogue, game.mainLineOnly()).run(List.of(reviewer), done -> {});
        tally.nodes += engine.nodes() - nodesBefore;
        tally.games++;
        GameRecord before = GameRecord.from(game.start());
        for (AnnotatedTurn turn : reviewed.mainLine().turns()) {
            GameRecord after = before.playLeniently(turn.turn().notation());
            if (after.position().isTurnStart()) {
                add(before, turn);
            }
            before = after;
        }
    }

    private void add(GameRecord before, AnnotatedTurn turn) {
        ReviewNote note = ReviewNote.of(turn).orElseThrow();
        Severity severity = note.severity();
        boolean isMistake = severity != null && severity.isMistake();
        Turn better = severity == null
                ? null
                : turn.variations().get(0).turns().get(0).turn();
        boolean isBlunder = reference.isBlunder(before, turn.turn());
        tally.turns++;
        tally.referenceBlunders += count(isBlunder);
        tally.blundersMarked += count(isBlunder && isMistake);
        tally.mistakes += count(isMistake);
        if (better != null) {
            tally.mistakesFoundSound += count(isMistake && reference.isSound(before, turn.turn(), better));
            tally.faults++;
            tally.betterTurnsThatLose += count(reference.losesNeedlessly(before, better));
            tally.bareReasons += count(Objects.requireNonNull(note.cause()).kind() == Cause.Kind.ALLOWS_REPLY);
        }
    }

    private static int count(boolean fact) {
        return fact ? 1 : 0;
    }

    @Override
    public void close() {
        engine.close();
    }
}
