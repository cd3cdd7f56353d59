package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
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
 * A game on one line, unless a mail program has wrapped it, {@code Base+MLP;InProgress;Black[2];wS1;bG1 -wS1;wQ wS1/}. Any of the first three fields may be
 * empty or absent. The state is the only place for a result that the moves do not show.
 */
record GameStrings(HiveRuleset base) implements RecordFormat {
    static final String WHITE_WINS = "WhiteWins";
    static final String BLACK_WINS = "BlackWins";
    static final String DRAW = "Draw";
    static final String IN_PROGRESS = "InProgress";

    private static final Pattern STATE =
            Pattern.compile("NotStarted|InProgress|Draw|WhiteWins|BlackWins", Pattern.CASE_INSENSITIVE);
    private static final Pattern TURN = Pattern.compile("(White|Black) ?\\[(\\d{0,8})]", Pattern.CASE_INSENSITIVE);
    private static final Pattern START = Pattern.compile(
            "[\"']?base(?:\\+\\w*)?[\"']?" + RecordText.SPACE + "*(?:;|$)|w[qsbgamlp]1?" + RecordText.SPACE + "*;"
                    + "|[^;,\\s(\\[{]*[;,\\t][^;,]*[;,\\t](?:\"|" + RecordText.SPACE + ")*+(?:white|black)\\[",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern CONTINUATION = Pattern.compile(
            "(?:InProgress|Draw|WhiteWins|BlackWins|(?:White|Black)\\[\\d+]|[wbqsgamlp123;/\\\\\"' -])++",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern MOVE = Pattern.compile(
            "pass|[wb]\\w\\d?(?: [-/\\\\][wb]\\w\\d?| [wb]\\w\\d?[-/\\\\]?)?", Pattern.CASE_INSENSITIVE);
    private static final int TURN_FIELD = 2;
    private static final int LONGEST_FIELD = 40;
    private static final Pattern QUOTES = Pattern.compile("^[\"']|[\"']$");
    private static final Pattern SPACES = Pattern.compile(RecordText.SPACE + "+");
    private static final Pattern PIECE = Pattern.compile("[wb][qsbgamlp]\\d?", Pattern.CASE_INSENSITIVE);
    private static final Map<String, Outcome> OUTCOMES = Map.of(
            "whitewins", new Outcome.Win(Side.FIRST, Reason.RECORDED),
            "blackwins", new Outcome.Win(Side.SECOND, Reason.RECORDED),
            "draw", new Outcome.Draw(Reason.RECORDED));

    private record Field(String text, int line) {
        /** This field with its rest from the next line. The break may have taken the place of the space in a move. */
        Field joinedTo(String rest, int restLine) {
            if (text.isEmpty() || rest.isEmpty() || text.length() > LONGEST_FIELD) {
                return text.isEmpty() ? new Field(rest, restLine) : this;
            }
            String whole = (text + rest).replace(" ", "");
            Matcher mover = PIECE.matcher(whole);
            return new Field(
                    mover.lookingAt() ? (mover.group() + " " + whole.substring(mover.end())).strip() : whole, line);
        }
    }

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
        int firstLine = text.line();
        List<Field> fields = new ArrayList<>();
        String first = text.restOfLine();
        // A spreadsheet may have put its own separator between the fields.
        String separator = first.contains(";") ? ";" : "[,\t]";
        addFields(fields, first, separator, firstLine);
        while (first.contains(";") && goesOn(text, fields)) {
            text.read();
            addFields(fields, text.restOfLine(), separator, text.line());
        }
        fields.removeIf(field -> field.text().isEmpty());
        try {
            return transcribe(fields);
        } catch (InputException e) {
            throw new FormatException(e, firstLine);
        }
    }

    private static void addFields(List<Field> fields, String text, String separator, int line) {
        boolean joins = !fields.isEmpty();
        for (String written : text.split(separator, -1)) {
            String field = QUOTES.matcher(
                            SPACES.matcher(written).replaceAll(" ").strip())
                    .replaceAll("");
            fields.add(joins ? fields.remove(fields.size() - 1).joinedTo(field, line) : new Field(field, line));
            joins = false;
        }
    }

    /** Whether the next line is more of this game. One that could begin a game is so only while moves are due. */
    private static boolean goesOn(RecordText text, List<Field> fields) {
        String next = text.peek() == RecordText.END ? "" : text.preview(1).strip();
        if (!CONTINUATION.matcher(next).matches() || next.regionMatches(true, 0, "base", 0, "base".length())) {
            return false;
        }
        int turns =
                fields.size() > TURN_FIELD ? turnsBefore(fields.get(TURN_FIELD).text()) : 0;
        Field last = fields.get(fields.size() - 1);
        int moves = fields.size() - TURN_FIELD - (last.text().isEmpty() ? 2 : 1);
        boolean endsLastMove = !last.text().isEmpty()
                && MOVE.matcher(last.joinedTo(next, 0).text()).matches();
        return (turns > 0 && moves < turns) || endsLastMove || (next.contains(";") && !startsLikeOne(next));
    }

    /** How many turns a field such as {@code Black[2]} says were played, or 0 if it is no such field. */
    private static int turnsBefore(String field) {
        Matcher turn = TURN.matcher(field);
        if (!turn.matches() || turn.group(2).isEmpty()) {
            return 0;
        }
        return 2 * (Integer.parseInt(turn.group(2)) - 1) + (turn.group(1).equalsIgnoreCase("Black") ? 1 : 0);
    }

    private Transcript transcribe(List<Field> written) {
        List<String> fields = written.stream().map(Field::text).toList();
        boolean typed = !fields.isEmpty() && Stream.of(STATE, TURN, PIECE).noneMatch(shape -> has(fields, 0, shape));
        int at = typed ? 1 : 0;
        String state = has(fields, at, STATE) ? fields.get(at++) : "";
        String turn = has(fields, at, TURN) ? fields.get(at++) : "";
        List<String> moves = fields.subList(at, fields.size());
        HiveRuleset pieces = typed ? GameTypes.stated(base, fields.get(0)) : GameTypes.usedIn(base, "", moves);
        List<Transcript.Entry> entries = new ArrayList<>();
        written.subList(at, written.size())
                .forEach(move -> entries.add(new Transcript.Played(move.text(), move.line())));
        if (!turn.isEmpty()) {
            entries.add(new Transcript.TurnCount(
                    turnsBefore(turn), turn, written.get(written.size() - 1).line()));
        }
        return new Transcript(
                GameTypes.withOpeningOf(pieces, moves).start(),
                Map.of(),
                entries,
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
