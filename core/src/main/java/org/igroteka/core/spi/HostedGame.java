package org.igroteka.core.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.igroteka.core.Game;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Score;

/** All that the server, the command line and the lab need of a game, so that none of them asks which game it has. */
public interface HostedGame extends Game {
    static HostedGame of(Game game) {
        return (HostedGame) game;
    }

    static HostedGame of(Position position) {
        return of(position.ruleset().game());
    }

    /** The points, from 0 to 1, that an estimate stands for on a scale. */
    static double chance(double centipoints, double centipointsPerLogit) {
        return 1 / (1 + Math.exp(-centipoints / centipointsPerLogit));
    }

    /** Rulesets that between them use every option, the default first. */
    List<Ruleset> sampleRulesets();

    /** What the English name of a side is in this game: {@code White}, {@code Giants}. */
    String sideName(Side side);

    Presenter presenter();

    RecordDialect dialect();

    /** A new prover, for one thread, that gives up when one question takes more than this many nodes. */
    Prover newProver(long nodeBudget);

    /** A file that teaches this game, such as its lessons, from the folder {@code learning-data} beside its class. */
    default String learningData(String name) {
        // The hyphen keeps the folder from being a package, which its module would hide.
        try (InputStream in = getClass().getResourceAsStream("learning-data/" + name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The fixed search of {@code igroteka bench}. */
    Bench bench();

    /** The estimate at which the odds of winning are e to 1, fitted to self-play. */
    double centipointsPerLogit();

    /** The points, from 0 to 1, that the side to act can expect. */
    default double winningChance(Score score) {
        if (score instanceof Score.Estimate estimate) {
            return chance(estimate.centipoints(), centipointsPerLogit());
        }
        return score instanceof Score.ForcedWin ? 1 : 0;
    }

    /** How the game ends when a side runs out of time here. */
    default Outcome outcomeOnTime(Position position, Side flagged) {
        return new Outcome.Win(flagged.opponent(), Reason.TIME);
    }

    /** Middle-game position strings that suit every sample ruleset, and how deep to search each. */
    record Bench(List<String> positions, int depth) {}
}
