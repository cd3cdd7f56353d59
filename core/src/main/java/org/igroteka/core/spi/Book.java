package org.igroteka.core.spi;

import java.util.List;
import java.util.stream.Stream;

/**
 * An engine's opening book. Its file has a line for each position: the {@linkplain Folding key}, and after each tab a
 * turn, a space and an evaluation.
 */
public final class Book {
    public static final String FILE_NAME = "book.tsv";

    /**
     * One of the best turns of a position.
     *
     * @param turn as {@link Folding.Folded#write} spells it
     * @param centipoints what the engine thinks of it, for the side that plays it
     */
    public record Choice(String turn, int centipoints) {}

    private Book() {}

    public static String line(long key, List<Choice> choices) {
        StringBuilder line = new StringBuilder(name(key));
        for (Choice choice : choices) {
            line.append('\t').append(choice.turn()).append(' ').append(choice.centipoints());
        }
        return line.append('\n').toString();
    }

    /** A position's turns, the best first, or none if the text of the file does not have the position. */
    public static List<Choice> find(String file, long key) {
        String start = "\n" + name(key) + "\t";
        int at = ("\n" + file).indexOf(start);
        if (at < 0) {
            return List.of();
        }
        String line = file.substring(at + start.length() - 1, file.indexOf('\n', at));
        return Stream.of(line.strip().split("\t"))
                .map(field -> field.split(" "))
                .map(words -> new Choice(words[0], Integer.parseInt(words[1])))
                .toList();
    }

    /** A key as text, which JavaScript can hold too. */
    public static String name(long key) {
        return Long.toHexString(key);
    }
}
