package org.igroteka.hive.record;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.spi.RecordFormat;
import org.igroteka.core.spi.RecordText;
import org.igroteka.core.spi.Transcript;
import org.igroteka.hive.rules.GameString;
import org.igroteka.hive.rules.HiveRuleset;

/**
 * A game on one line, {@code Base+MLP;InProgress;Black[2];wS1;bG1 -wS1;wQ wS1/}. Any of the first three fields may be
 * empty or absent. The state is the only place for a result that the moves do not show.
 */
final class GameStrings implements RecordFormat {
    static final String WHITE_WINS = "WhiteWins";
    static final String BLACK_WINS = "BlackWins";
    static final String DRAW = "Draw";
    static final String IN_PROGRESS = "InProgress";

    private static final Pattern STATE =
            Pattern.compile("NotStarted|InProgress|Draw|WhiteWins|BlackWins", Pattern.CASE_INSENSITIVE);
    private static final Pattern TURN = Pattern.compile("(?:White|Black) ?\\[\\d*]", Pattern.CASE_INSENSITIVE);
    private static final Pattern START = Pattern.compile(
            "[\"']?base(?:\\+\\w*)?[\"']?\\h*(?:;|$)|w[qsbgamlp]1?\\h*;"
                    + "|[^;,\\s(\\[{]*[;,\\t][^;,]*[;,\\t][\\h\"]*(?:white|black)\\[",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern QUOTES = Pattern.compile("^[\"']|[\"']$");
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final Pattern PIECE = Pattern.compile("[wb][qsbgamlp]\\d?", Pattern.CASE_INSENSITIVE);
    private static final Map<String, Outcome> OUTCOMES = Map.of(
            "whitewins", new Outcome.Win(Side.FIRST, Reason.RECORDED),
            "blackwins", new Outcome.Win(Side.SECOND, Reason.RECORDED),
            "draw", new Outcome.Draw(Reason.RECORDED));

    static boolean startsLikeOne(String line) {
        return START.matcher(line).lookingAt();
    }

    @Override
    public boolean startsAt(RecordText text) {
        return startsLikeOne(text.preview());
    }

    @Override
    public boolean isOneLine() {
        return true;
    }

    @Override
    public AnnotatedGame read(RecordText text) {
        String line = text.restOfLine();
        // A spreadsheet may have quoted the fields, or put its own separator between them.
        List<String> fields = Stream.of(line.split(line.contains(";") ? ";" : "[,\t]"))
                .map(field -> SPACES.matcher(field).replaceAll(" ").strip())
                .map(field -> QUOTES.matcher(field).replaceAll(""))
                .filter(field -> !field.isEmpty())
                .toList();
        try {
            return play(fields, text.line());
        } catch (RecordException e) {
            throw e;
        } catch (InputException e) {
            throw new RecordException(e.code(), String.valueOf(e.getMessage()), text.line());
        }
    }

    private AnnotatedGame play(List<String> fields, int line) {
        boolean typed = !fields.isEmpty() && Stream.of(STATE, TURN, PIECE).noneMatch(shape -> has(fields, 0, shape));
        int at = typed ? 1 : 0;
        String state = has(fields, at, STATE) ? fields.get(at++) : "";
        List<String> moves = fields.subList(has(fields, at, TURN) ? at + 1 : at, fields.size());
        HiveRuleset pieces = typed ? GameTypes.stated(fields.get(0)) : GameTypes.usedIn(moves);
        Transcript transcript =
                new Transcript(GameTypes.withOpeningOf(pieces, moves).start(), Map.of());
        moves.forEach(move -> transcript.play(move, line));
        return state.equalsIgnoreCase(IN_PROGRESS)
                ? transcript.finishInProgress()
                : transcript.finish(Optional.ofNullable(OUTCOMES.get(state.toLowerCase(Locale.ROOT))));
    }

    private static boolean has(List<String> fields, int at, Pattern shape) {
        return at < fields.size() && shape.matcher(fields.get(at)).matches();
    }

    static String write(AnnotatedGame game) {
        String[] fields = GameString.write(game.replay()).split(";", 3);
        String unfinished = game.mainLine().turns().isEmpty() ? fields[1] : IN_PROGRESS;
        String state = game.outcome()
                .filter(outcome -> !outcome.reason().equals(Reason.ABORTED))
                .map(outcome ->
                        outcome.isWinFor(Side.FIRST) ? WHITE_WINS : outcome.isWinFor(Side.SECOND) ? BLACK_WINS : DRAW)
                .orElse(unfinished);
        return String.join(";", fields[0], state, fields[2]);
    }
}
