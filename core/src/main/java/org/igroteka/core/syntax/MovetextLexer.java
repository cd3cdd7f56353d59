package org.igroteka.core.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Quote;
import org.igroteka.core.syntax.Token.Kind;

/** Splits the movetext of one PGN record into tokens. It always reaches the record's end, whatever is wrong on the way. */
public final class MovetextLexer {
    /** How deep variations may lie inside one another. */
    public static final int MAX_DEPTH = 100;

    /** A bare number, or one with dots and perhaps its move right behind; or the dots that stand for a side's move. */
    private static final Pattern MOVE_NUMBER = Pattern.compile("\\d+:?$|\\d+[.…]+|\\.{2,}|…");

    private static final Pattern BEFORE_BRACKET = Pattern.compile("\\d+\\.?");
    /** A turn of Dao may be typed as three words. */
    private static final int MOST_WORDS_IN_A_MOVE = 3;

    private static final int MOST_TOKENS_FOR_A_MOVE = 20;
    private static final String DELIMITERS = "{}()[];$*";
    private static final Pattern SPACES = Pattern.compile(RecordText.SPACE + "+");
    private static final Pattern MARKED = Pattern.compile("(.*[^!?])([!?]{1,2})");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern CELL = Pattern.compile("\\b\\p{L}{1,3}\\d");

    private final RecordText text;
    private final Dialects dialects;
    private final LineShapes shapes;
    private final long mostMoves;
    private final List<Token> tokens = new ArrayList<>();
    private int depth;
    private int words;
    /** Where the prose begins that would be the next game's title, or -1. */
    private int titleFrom = -1;

    private boolean numbered;
    private boolean numbersEndInBracket;
    private boolean hasResult;
    private boolean faulty;

    private MovetextLexer(RecordText text, Dialects dialects, int mostMoves) {
        this.text = text;
        this.dialects = dialects;
        this.shapes = new LineShapes(dialects);
        this.mostMoves = mostMoves;
    }

    /** The tokens, or nothing if they are plainly too many for so many moves, which is told without playing any. */
    public static Optional<List<Token>> read(RecordText text, Dialects dialects, int mostMoves) {
        MovetextLexer lexer = new MovetextLexer(text, dialects, mostMoves);
        text.skipSpace();
        // The movetext begins as if after an empty line.
        for (int lineEnds = 2; !lexer.atEnd(lineEnds); lineEnds = text.skipSpace()) {
            lexer.item(lineEnds);
        }
        boolean hasTitle = lexer.titleFrom >= 0 && text.peek() != RecordText.END;
        return lexer.isOverlong()
                ? Optional.empty()
                : Optional.of(hasTitle ? lexer.tokens.subList(0, lexer.titleFrom) : lexer.tokens);
    }

    private boolean isOverlong() {
        return words > MOST_WORDS_IN_A_MOVE * mostMoves || tokens.size() > MOST_TOKENS_FOR_A_MOVE * mostMoves;
    }

    private boolean atEnd(int lineEnds) {
        if (text.peek() == RecordText.END || TagPair.startsAt(text)) {
            return true;
        }
        if (hasResult && movesGoOn(lineEnds)) {
            add(Kind.FAULT, "moves follow the result; remove it, or begin the next game at move 1");
            hasResult = false;
        }
        if (hasResult) {
            return lineEnds > 1 || text.peek() != '{';
        }
        if (lineEnds == 0) {
            return false;
        }
        // The second side's first move may be numbered 1 as well, on the line after the first side's.
        boolean startsAgain = depth == 0 && words > (lineEnds > 1 ? 0 : 1) && shapes.startsAtMoveOne(text.preview());
        return startsAgain || dialects.otherFormatAt(text).isPresent();
    }

    private boolean movesGoOn(int lineEnds) {
        String line = text.preview();
        boolean continues = shapes.startsWithNumber(line)
                ? !shapes.startsAtMoveOne(line) && !line.startsWith("1 ")
                : numbered && lineEnds < 2;
        return continues && shapes.startsWithMoves(line);
    }

    private void item(int lineEnds) {
        int c = text.peek();
        if (c == '%' && lineEnds > 0) {
            text.skipRestOfLine();
        } else if (depth == 0 && restOfLineAsResult().isPresent()) {
            add(Kind.RESULT, restOfLineAsResult().orElseThrow());
            hasResult = true;
            text.skipRestOfLine();
        } else if (lineEnds > 0 && DELIMITERS.indexOf(c) < 0 && isProse(text.preview(), lineEnds > 1)) {
            titleFrom = titleFrom < 0 && lineEnds > 1 ? tokens.size() : titleFrom;
            add(Kind.PROSE, text.restOfLine().strip());
        } else if (c == '{') {
            add(Comments.read(text));
        } else if (c == ';') {
            add(Kind.COMMENT, text.restOfLine().substring(1).strip());
        } else if (c == '(' || c == ')') {
            depth = Math.max(0, depth + (text.read() == '(' ? 1 : -1));
            add(c == '(' ? Kind.OPEN : Kind.CLOSE, c == '(' ? "(" : ")");
        } else if (c == '}' || c == '[' || c == ']') {
            add(Kind.FAULT, "a stray '" + (char) text.read() + "' stands among the moves");
        } else {
            classify(word());
        }
    }

    /** The score of a result in several words, such as {@code Black won} or {@code 1 - 0}. */
    private Optional<String> restOfLineAsResult() {
        return text.endsLineWithin(ResultWords.MAX_LENGTH) ? dialects.score(text.preview()) : Optional.empty();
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
                && Stream.of(SPACES.split(line))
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
        if (isNumberBeforeBracket(word)) {
            text.read();
            numbersEndInBracket = true;
            add(Kind.MOVE_NUMBER, word);
        } else if (score.isPresent()) {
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

    /** Whether a word is the number in {@code 1) d4}, whose bracket closes no variation. */
    private boolean isNumberBeforeBracket(String word) {
        return text.peek() == ')'
                && (depth == 0 || numbersEndInBracket)
                && BEFORE_BRACKET.matcher(word).matches();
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
        if (!isOverlong() && (!faulty || token.kind() == Kind.WORD)) {
            tokens.add(token);
        }
        words += token.kind() == Kind.WORD ? 1 : 0;
        numbered |= token.kind() == Kind.MOVE_NUMBER;
        titleFrom = token.kind() == Kind.PROSE ? titleFrom : -1;
        faulty |= token.kind() == Kind.FAULT || depth > MAX_DEPTH;
    }
}
