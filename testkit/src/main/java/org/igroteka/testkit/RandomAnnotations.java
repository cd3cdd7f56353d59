package org.igroteka.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;

/** Seeded games with everything that a record can hold, and the texts that are hardest to carry. */
public final class RandomAnnotations {
    private static final int DEEPEST_VARIATION = 3;
    private static final int VARIATION_ACTIONS = 5;
    private static final int SET_UP_ACTIONS = 30;
    private static final String SCRAPS = "good| |{|}|\\|\"|]|\"]|(|)|;|%|\n|\n\n|\r\n|\r|\t|\0|\u001b[31m|\u2028|\ufeff"
            + "|\u00a0|\ud800|😀|Ёж|&#125;|&|#|1-0|*|12.|$1|wA1 bQ\\|[%clk 0:01:00]|[%clk\n0:01:00]|\uffff|\n\n[Event \"x\"]\n|\nBase;;;wS1\n";
    private static final List<String> TEXT = List.of(SCRAPS.split("\\|"));
    private static final List<Optional<Outcome>> ENDINGS = List.of(
            Optional.empty(),
            Optional.of(new Outcome.Win(Side.FIRST, Reason.RESIGNATION)),
            Optional.of(new Outcome.Win(Side.SECOND, Reason.TIME)),
            Optional.of(new Outcome.Win(Side.SECOND, Reason.RECORDED)),
            Optional.of(new Outcome.Draw(Reason.TIME)),
            Optional.of(new Outcome.Draw(Reason.AGREEMENT)),
            Optional.of(new Outcome.Draw(Reason.ABORTED)));

    private final Random random;

    public RandomAnnotations(long seed) {
        random = new Random(seed);
    }

    public AnnotatedGame game(Ruleset ruleset, int mostActions) {
        Position start = oneIn(3)
                ? ruleset.parse(playOn(GameRecord.from(ruleset.start()), SET_UP_ACTIONS)
                        .position()
                        .text())
                : ruleset.start();
        GameRecord game = playOn(GameRecord.from(start), mostActions);
        Map<String, String> tags = Map.of("White", text(), "Black", text(), "Annotator", text());
        Optional<Outcome> outcome = game.outcome().or(() -> ENDINGS.get(random.nextInt(ENDINGS.size())));
        return new AnnotatedGame(tags, start, line(GameRecord.from(start), game.turns(), 0), outcome);
    }

    private GameRecord playOn(GameRecord from, int mostActions) {
        GameRecord game = from;
        for (int left = random.nextInt(mostActions + 1);
                left > 0 && game.outcome().isEmpty();
                left--) {
            game = RandomGames.step(game, random);
        }
        return game;
    }

    private Line line(GameRecord start, List<Turn> turns, int depth) {
        List<AnnotatedTurn> annotated = new ArrayList<>();
        GameRecord game = start;
        for (Turn turn : turns) {
            List<Line> variations = new ArrayList<>();
            while (depth < DEEPEST_VARIATION && oneIn(6)) {
                GameRecord fork = GameRecord.from(game.position());
                variations.add(line(fork, playOn(fork, VARIATION_ACTIONS).turns(), depth + 1));
            }
            List<Integer> nags = random.ints(oneIn(4) ? 2 : 0, 0, 256).boxed().toList();
            annotated.add(new AnnotatedTurn(turn, nags, comment(), variations));
            game = game.play(turn);
        }
        return new Line(comment(), annotated);
    }

    private String comment() {
        return oneIn(3) ? text() : "";
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int left = 1 + random.nextInt(5); left > 0; left--) {
            text.append(TEXT.get(random.nextInt(TEXT.size())));
        }
        return text.toString();
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
