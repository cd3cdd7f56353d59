package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Quote;
import org.igroteka.hive.record.SgfNodes.Property;

/**
 * One command of a boardspace.net log, such as {@code P0[4 dropb bP1 O 14 wB1/]}.
 *
 * @param words in lower case, the verb first
 */
record SgfCommand(int player, List<String> words, Property source) {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");
    private static final Pattern VERB = Pattern.compile("p?(?:dropb|move|movedone)|passdone|done|resign");

    /** The command in a property, unless that is about the player: a name, a ranking, the time used. */
    static Optional<SgfCommand> in(Property property, int player) {
        List<String> words = wordsOf(property.value().toLowerCase(Locale.ROOT));
        if (words.size() > 1 && NUMBER.matcher(words.get(0)).matches()) {
            return Optional.of(new SgfCommand(player, words.subList(1, words.size()), property));
        }
        return !words.isEmpty() && VERB.matcher(words.get(0)).matches()
                ? Optional.of(new SgfCommand(player, words, property))
                : Optional.empty();
    }

    /** A regular expression would take a quarter of the time that a whole file takes to read. */
    private static List<String> wordsOf(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || RecordText.isSpace(text.charAt(i))) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    String verb() {
        return word(0);
    }

    int line() {
        return source.line();
    }

    String word(int index) {
        if (index >= words.size()) {
            throw new InputException(CommonError.BAD_RECORD, Quote.of(source.value()) + " is cut short");
        }
        return words.get(index);
    }

    /** The cell whose column is this word. */
    SgfTable.Cell cell(int index) {
        return SgfTable.Cell.of(word(index), word(index + 1));
    }
}
