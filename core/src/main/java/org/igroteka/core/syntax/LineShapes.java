package org.igroteka.core.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.dialect.RecordText;

/** Tells the lines that hold moves from the titles and notes that people put between their games. */
public record LineShapes(Dialects dialects) {
    private static final String SPACES = RecordText.SPACE + "*+";
    private static final Pattern NUMBER =
            Pattern.compile("\\d++(?:" + SPACES + "[.…):][.…) ]*+|" + RecordText.SPACE + ")" + SPACES);
    private static final Pattern FIRST_NUMBER = Pattern.compile("1" + SPACES + "[.):](?!0|" + SPACES + "[.…])");
    private static final Pattern WORD_END = Pattern.compile(RecordText.SPACE + "++|[{(!?]");
    private static final Pattern WORD = Pattern.compile("\\d++[.…)]++|[\\p{L}\\d@×][\\p{L}\\d@×=:+#,-]*+");
    private static final Pattern NUMBER_WORD = Pattern.compile("\\d++[.…)]++");
    private static final Pattern CELL = Pattern.compile("\\p{L}\\d");
    private static final Pattern RECORD_SIGN = Pattern.compile("[;@/\\[]");
    private static final int LONGEST_LABEL = 100;
    private static final String LABEL_ENDS = ",;:";

    /** Whether a line starts with a move, numbered or not. */
    public boolean startsWithMoves(String line) {
        Matcher number = NUMBER.matcher(line);
        if (number.lookingAt()) {
            return isMove(WORD_END.split(line.substring(number.end()), 2)[0]);
        }
        // A title may begin with something like a move, but does not go on with another.
        return Stream.of(WORD_END.split(line.strip(), 3)).limit(2).allMatch(this::isMove);
    }

    /** Whether a line starts with the number of a game's first move, and not with a score such as {@code 1:0}. */
    public boolean startsAtMoveOne(String line) {
        return FIRST_NUMBER.matcher(line).lookingAt();
    }

    boolean startsWithNumber(String line) {
        return NUMBER.matcher(line).lookingAt();
    }

    /** Whether a move stands anywhere in a line after its number or beside another, which may be mistyped. */
    public boolean holdsMoves(String line) {
        List<String> words = words(line);
        for (int i = 1; i < words.size(); i++) {
            String before = words.get(i - 1);
            String word = words.get(i);
            if ((isMove(word)
                            && (NUMBER_WORD.matcher(before).matches()
                                    || CELL.matcher(before).find()))
                    || (isMove(before) && (isMove(word) || CELL.matcher(word).find()))) {
                return true;
            }
        }
        return false;
    }

    /** The length of a label such as {@code Round 2: } before a record that is not PGN, or 0 if there is none. */
    public int labelLength(String line) {
        if (!RECORD_SIGN.matcher(line).find()) {
            return 0;
        }
        for (int at = 1; at < Math.min(line.length(), LONGEST_LABEL); at++) {
            char before = line.charAt(at - 1);
            if ((RecordText.isSpace(before) || LABEL_ENDS.indexOf(before) >= 0) && startsRecord(line.substring(at))) {
                return words(line.substring(0, at)).stream().anyMatch(this::isMove) ? 0 : at;
            }
        }
        return 0;
    }

    private boolean startsRecord(String rest) {
        return !RecordText.isSpace(rest.charAt(0))
                && RECORD_SIGN.matcher(rest).find()
                && dialects.otherFormatAt(RecordText.of(rest)).isPresent();
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            words.add(word.group());
        }
        return words;
    }

    private boolean isMove(String word) {
        return dialects.byMove(word).isPresent();
    }
}
