package org.igroteka.hive.record;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.dialect.FormatException;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Transcript;
import org.igroteka.hive.rules.GameString;
import org.igroteka.hive.rules.HiveRuleset;

/**
 * A game on one line, {@code Base+MLP;InProgress;Black[2];wS1;bG1 -wS1;wQ wS1/}. Any of the first three fields may be
 * empty or absent. The state is the only place for a result that the moves do not show.
 */
record GameStrings(HiveRuleset base) implements RecordFormat {
    static final String WHITE_WINS = "WhiteWins";
    static final String BLACK_WINS = "BlackWins";
    static final String DRAW = "Draw";
    static final String IN_PROGRESS = "InProgress";

    private static final Pattern STATE =
            Pattern.compile("NotStarted|InProgress|Draw|WhiteWins|BlackWins", Pattern.CASE_INSENSITIVE);
    private static final Pattern TURN = Pattern.compile("(?:White|Black) ?\\[\\d*]", Pattern.CASE_INSENSITIVE);
    private static final Pattern START = Pattern.compile(
            "[\"']?base(?:\\+\\w*)?[\"']?" + RecordText.SPACE + "*(?:;|$)|w[qsbgamlp]1?" + RecordText.SPACE + "*;"
                    + "|[^;,\\s(\\[{]*[;,\\t][^;,]*[;,\\t](?:\"|" + RecordText.SPACE + ")*+(?:white|black)\\[",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern QUOTES = Pattern.compile("^[\"']|[\"']$");
    private static final Pattern SPACES = Pattern.compile(RecordText.SPACE + "+");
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
    public Transcript read(RecordText text) {
        String line = text.restOfLine();
        // A spreadsheet may have quoted the fields, or put its own separator between them.
        List<String> fields = Stream.of(line.split(line.contains(";") ? ";" : "[,\t]"))
                .map(field -> SPACES.matcher(field).replaceAll(" ").strip())
                .map(field -> QUOTES.matcher(field).replaceAll(""))
                .filter(field -> !field.isEmpty())
                .toList();
        try {
            return transcribe(fields, text.line());
        } catch (InputException e) {
            throw new FormatException(e, text.line());
        }
    }

    private Transcript transcribe(List<String> fields, int line) {
        boolean typed = !fields.isEmpty() && Stream.of(STATE, TURN, PIECE).noneMatch(shape -> has(fields, 0, shape));
        int at = typed ? 1 : 0;
        String state = has(fields, at, STATE) ? fields.get(at++) : "";
        List<String> moves = fields.subList(has(fields, at, TURN) ? at + 1 : at, fields.size());
        HiveRuleset pieces = typed ? GameTypes.stated(base, fields.get(0)) : GameTypes.usedIn(base, moves);
        return new Transcript(
                GameTypes.withOpeningOf(pieces, moves).start(),
                Map.of(),
                moves.stream()
                        .<Transcript.Entry>map(move -> new Transcript.Played(move, line))
                        .toList(),
                Optional.ofNullable(OUTCOMES.get(state.toLowerCase(Locale.ROOT))),
                state.equalsIgnoreCase(IN_PROGRESS));
    }

    private static boolean has(List<String> fields, int at, Pattern shape) {
        return at < fields.size() && shape.matcher(fields.get(at)).matches();
    }

    static String write(GameRecord game, Optional<Outcome> result) {
        String[] fields = GameString.write(game).split(";", 3);
        String unfinished = game.size() == 0 ? fields[1] : IN_PROGRESS;
        String state = result.filter(outcome -> !outcome.reason().equals(Reason.ABORTED))
                .map(outcome ->
                        outcome.isWinFor(Side.FIRST) ? WHITE_WINS : outcome.isWinFor(Side.SECOND) ? BLACK_WINS : DRAW)
                .orElse(unfinished);
        return String.join(";", fields[0], state, fields[2]);
    }
}
