package org.igroteka.lab.selfplay;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.lab.RandomTurns;
import org.jspecify.annotations.Nullable;

/**
 * A self-play game as its turns and their scores, which is far smaller than its positions, and suits any network.
 *
 * @param halfPoints the first side's: 0, 1 or 2
 */
record PlayedGame(int number, Ruleset ruleset, int halfPoints, List<Ply> plies) implements SavedGame {
    /** Scores beyond this size are forced results, counted back from it in turns. */
    private static final int FORCED = Short.MAX_VALUE;

    private static final int LONGEST_FORCED = 1_000;
    private static final int UNSEARCHED = Short.MIN_VALUE;

    /** A turn, with the score of its search unless it was played at random. */
    record Ply(String turn, @Nullable Score score) {}

    static PlayedGame play(int number, SelfPlaySettings settings, Engine engine) {
        SplittableRandom random = new SplittableRandom(settings.seed() * 1_000_003 + number);
        Ruleset ruleset = settings.rulesetOf(number);
        // An odd and an even number of random turns, so that each side gets to search first.
        GameRecord game = randomOpening(ruleset, settings.randomTurns() + random.nextInt(2), random);
        List<Ply> plies = new ArrayList<>();
        game.turns().forEach(turn -> plies.add(new Ply(turn.notation(), null)));
        Limits limits = Limits.none().withNodes(settings.nodes());
        engine.reset();
        for (int searched = 0; game.outcome().isEmpty() && searched < settings.maxTurns(); searched++) {
            Analysis analysis = engine.search(game, limits);
            plies.add(new Ply(analysis.bestTurn().notation(), analysis.depth() > 0 ? analysis.score() : null));
            game = game.play(analysis.bestTurn());
        }
        int halfPoints =
                game.outcome().orElse(null) instanceof Outcome.Win win ? (win.winner() == Side.FIRST ? 2 : 0) : 1;
        return new PlayedGame(number, ruleset, halfPoints, plies);
    }

    private static GameRecord randomOpening(Ruleset ruleset, int turns, SplittableRandom random) {
        GameRecord game = GameRecord.from(ruleset.start());
        for (int played = 0; played < turns; played++) {
            GameRecord next = game.play(RandomTurns.from(game.position(), random));
            if (next.outcome().isPresent()) {
                break;
            }
            game = next;
        }
        return game;
    }

    @Override
    public int size() {
        return (int) plies.stream().filter(ply -> ply.score() != null).count();
    }

    @Override
    public List<Sample> samples() {
        List<Sample> samples = new ArrayList<>();
        Position position = ruleset.start();
        for (Ply ply : plies) {
            Turn turn = new Turn(
                    Stream.of(ply.turn().split(",", -1)).map(Action::new).toList());
            if (ply.score() != null) {
                double result = (position.toAct() == Side.FIRST ? halfPoints : 2 - halfPoints) / 2.0;
                samples.add(new Sample(position, turn, ply.score(), result));
            }
            for (Action action : turn.actions()) {
                position = position.play(action);
            }
        }
        return samples;
    }

    /** A zlib stream, whose checksum shows any damage. */
    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(number);
            out.writeByte(halfPoints);
            out.writeShort(plies.size());
            for (Ply ply : plies) {
                out.writeUTF(ply.turn());
                out.writeShort(encode(ply.score()));
            }
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            bytes.writeTo(out);
        }
        return packed.toByteArray();
    }

    static PlayedGame fromBytes(byte[] packed, SelfPlaySettings settings) throws IOException {
        try (InputStream unpacked = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(unpacked.readAllBytes()));
            int number = in.readInt();
            int halfPoints = in.readByte();
            List<Ply> plies = new ArrayList<>();
            for (int left = in.readUnsignedShort(); left > 0; left--) {
                plies.add(new Ply(in.readUTF(), decode(in.readShort())));
            }
            return new PlayedGame(number, settings.rulesetOf(number), halfPoints, plies);
        }
    }

    private static int encode(@Nullable Score score) {
        if (score instanceof Score.ForcedWin win) {
            return FORCED - win.turns();
        }
        if (score instanceof Score.ForcedLoss loss) {
            return loss.turns() - FORCED;
        }
        return score instanceof Score.Estimate estimate ? estimate.centipoints() : UNSEARCHED;
    }

    private static @Nullable Score decode(int stored) {
        if (stored == UNSEARCHED) {
            return null;
        }
        int turns = FORCED - Math.abs(stored);
        if (turns > LONGEST_FORCED) {
            return new Score.Estimate(stored);
        }
        return stored > 0 ? new Score.ForcedWin(turns) : new Score.ForcedLoss(turns);
    }
}
