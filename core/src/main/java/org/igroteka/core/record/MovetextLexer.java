package org.igroteka.core.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.record.Token.Kind;
import org.igroteka.core.spi.Quote;

/** Splits the movetext of one PGN record into tokens. It always reaches the record's end, whatever is wrong on the way. */
final class MovetextLexer {
    /** A bare number, or one with dots and perhaps its move right behind; or the dots that stand for a side's move. */
    static final Pattern MOVE_NUMBER = Pattern.compile("\\d+$|\\d+[.…]+|\\.{2,}|…");

    private static final String DELIMITERS = "{}()[];$*";
    private static final Pattern SPACES = Pattern.compile(RecordText.SPACE + "+");
    private static final Pattern MARKED = Pattern.compile("(.*[^!?])([!?]{1,2})");
    private static final Pattern FIRST_MOVE_NUMBER = Pattern.compile("1\\.(?!\\.)");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern CELL = Pattern.compile("\\b\\p{L}{1,3}\\d");

    private final RecordText text;
    private final Dialects dialects;
    private final List<Token> tokens = new ArrayList<>();
    private int depth;
    private boolean hasMoves;
    private boolean hasResult;
    private boolean faulty;

    private MovetextLexer(RecordText text, Dialects dialects) {
        this.text = text;
        this.dialects = dialects;
    }

    static List<Token> read(RecordText text, Dialects dialects) {
        MovetextLexer lexer = new MovetextLexer(text, dialects);
        text.skipSpace();
        // The movetext begins as if after an empty line.
        for (int lineEnds = 2; !lexer.atEnd(lineEnds); lineEnds = text.skipSpace()) {
            lexer.item(lineEnds);
        }
        return lexer.tokens;
    }

    private boolean atEnd(int lineEnds) {
        if (text.peek() == RecordText.END || TagPair.startsAt(text)) {
            return true;
        }
        if (hasResult) {
            return lineEnds > 1 || text.peek() != '{';
        }
        if (lineEnds == 0) {
            return false;
        }
        boolean startsAgain = lineEnds > 1
                && hasMoves
                && depth == 0
                && FIRST_MOVE_NUMBER.matcher(text.preview()).lookingAt();
        return startsAgain || dialects.otherFormatAt(text).isPresent();
    }

    private void item(int lineEnds) {
        int c = text.peek();
        if (c == '%' && lineEnds > 0) {
            text.skipRestOfLine();
        } else if (lineEnds > 0 && DELIMITERS.indexOf(c) < 0 && isProse(text.preview(), lineEnds > 1)) {
            add(Kind.PROSE, text.restOfLine());
        } else if (c == '{') {
            add(Comments.read(text));
        } else if (c == ';') {
            add(Kind.COMMENT, text.restOfLine().substring(1).strip());
        } else if (c == '(' || c == ')') {
            depth = Math.max(0, depth + (text.read() == '(' ? 1 : -1));
            add(c == '(' ? Kind.OPEN : Kind.CLOSE, "");
        } else if (c == '}' || c == '[' || c == ']') {
            add(Kind.FAULT, "a stray '" + (char) text.read() + "' stands among the moves");
        } else {
            classify(word());
        }
    }

    /** Whether a line cannot be even a mistyped move. Only after an empty line may it have a number, as titles do. */
    private boolean isProse(String line, boolean afterEmptyLine) {
        boolean moveIsDue = !tokens.isEmpty() && tokens.get(tokens.size() - 1).kind() == Kind.MOVE_NUMBER;
        if (moveIsDue
                || depth > 0
                || (afterEmptyLine ? CELL : DIGIT).matcher(line).find()
                || line.contains("{")) {
            return false;
        }
        String first = SPACES.split(line, 2)[0];
        return !MOVE_NUMBER.matcher(first).lookingAt()
                && Glyphs.read(first).isEmpty()
                && dialects.score(first).isEmpty()
                && SPACES.splitAsStream(line)
                        .allMatch(word -> dialects.byMove(word).isEmpty());
    }

    private String word() {
        StringBuilder word = new StringBuilder().append((char) text.read());
        while (text.peek() != RecordText.END
                && !RecordText.isSpace(text.peek())
                && DELIMITERS.indexOf(text.peek()) < 0) {
            word.append((char) text.read());
        }
        return word.toString();
    }

    private void classify(String word) {
        Optional<String> score = dialects.score(word);
        Matcher number = MOVE_NUMBER.matcher(word);
        if (score.isPresent()) {
            hasResult = depth == 0;
            add(Kind.RESULT, score.get());
        } else if (number.lookingAt()) {
            add(Kind.MOVE_NUMBER, number.group());
            move(word.substring(number.end()));
        } else if (Glyphs.read(word).isPresent()) {
            add(Kind.GLYPH, word);
        } else if (word.startsWith("$")) {
            add(Kind.FAULT, Quote.of(word) + " is not a mark; those run from $0 to $255");
        } else {
            move(word);
        }
    }

    private void move(String word) {
        Matcher marked = MARKED.matcher(word);
        if (marked.matches()) {
            add(Kind.WORD, marked.group(1));
            add(Kind.GLYPH, marked.group(2));
        } else if (!word.isEmpty()) {
            add(Kind.WORD, word);
        }
    }

    private void add(Kind kind, String content) {
        add(new Token(kind, content, text.line()));
    }

    /** Play stops at the first fault, so after it only the moves are kept, which tell the game and its rules. */
    private void add(Token token) {
        if (!faulty || token.kind() == Kind.WORD) {
            tokens.add(token);
        }
        hasMoves |= token.kind() == Kind.WORD;
        faulty |= token.kind() == Kind.FAULT || depth > RecordReader.MAX_VARIATION_DEPTH;
    }
}
