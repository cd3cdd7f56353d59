package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Transcript;
import org.igroteka.core.spi.Quote;
import org.igroteka.hive.record.SgfNodes.Property;
import org.igroteka.hive.record.SgfTable.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Follows a boardspace.net log, in which nothing counts until {@code done} commits it. The player and the colour that
 * move first become White, whatever the log calls them.
 */
final class SgfCommands {
    private static final Pattern SPACES = Pattern.compile("(?:\\s|" + RecordText.SPACE + ")++");
    private static final Pattern PIECE = Pattern.compile("([wb])?([qsbgamlp])([1-3])?");
    private static final String NUMBERED_KINDS = "sbga";

    private record Command(int player, List<String> words, Property source) {
        String word(int index) {
            if (index >= words.size()) {
                throw new InputException(CommonError.BAD_RECORD, Quote.of(source.value()) + " is cut short");
            }
            return words.get(index);
        }
    }

    private final List<Transcript.Entry> entries = new ArrayList<>();
    private final SgfTable table = new SgfTable();
    private int firstPlayer;
    private String firstColour = "w";
    private @Nullable Runnable tentative;
    private @Nullable String lifted;
    private @Nullable Outcome ending;

    SgfCommands(List<Property> properties) {
        for (Property property : properties) {
            try {
                switch (property.name()) {
                    case "P0" -> follow(0, property);
                    case "P1" -> follow(1, property);
                    case "C" ->
                        entries.add(new Transcript.Comment(property.value().strip()));
                    default -> {}
                }
            } catch (InputException e) {
                entries.add(new Transcript.Fault(e, property.line()));
                return;
            }
        }
    }

    List<Transcript.Entry> entries() {
        return entries;
    }

    int firstPlayer() {
        return firstPlayer;
    }

    /** A resignation, an agreed draw or a win on time. */
    Optional<Outcome> ending() {
        return Optional.ofNullable(ending);
    }

    boolean endsWithLoneDone() {
        return !entries.isEmpty() && entries.get(entries.size() - 1) instanceof Transcript.Skipped;
    }

    private void follow(int player, Property property) {
        List<String> words = SPACES.splitAsStream(property.value().strip().toLowerCase(Locale.ROOT))
                .toList();
        // Commands are numbered. The rest is about the player: a name, a ranking, the time used.
        if (words.size() > 1 && words.get(0).matches("-?[0-9]+")) {
            follow(new Command(player, words.subList(1, words.size()), property));
        }
    }

    private void follow(Command command) {
        String verb = command.word(0);
        Side side = command.player() == firstPlayer ? Side.FIRST : Side.SECOND;
        int line = command.source().line();
        switch (verb) {
            case "start" -> firstPlayer = table.isEmpty() ? (command.word(1).equals("p1") ? 1 : 0) : firstPlayer;
            case "pick", "drop", "reset" -> putBack();
            case "pickb" -> {
                putBack();
                lifted = table.topAt(Cell.of(command.word(1), command.word(2))).orElse(null);
            }
            case "dropb", "pdropb" -> drop(command, 1, null);
            case "move", "pmove", "movedone", "pmovedone" -> drop(command, 2, command.word(1));
            case "pass", "passdone" -> tentative = () -> entries.add(new Transcript.Played(HiveDialect.PASS, line));
            case "resign" -> tentative = () -> ending = new Outcome.Win(side.opponent(), Reason.RESIGNATION);
            case "acceptdraw" -> tentative = () -> ending = new Outcome.Draw(Reason.AGREEMENT);
            case "offerdraw", "declinedraw" -> tentative = () -> {};
            case "winontime" -> ending = new Outcome.Win(side, Reason.TIME);
            case "done", "edit" -> {}
            default ->
                throw new InputException(CommonError.BAD_RECORD, Quote.of(verb) + " is not a command of a Hive record");
        }
        if (verb.endsWith("done")) {
            commit(side, line);
        }
    }

    private void putBack() {
        tentative = null;
        lifted = null;
    }

    private void commit(Side side, int line) {
        if (tentative == null) {
            entries.add(new Transcript.Skipped(side, line));
        } else {
            tentative.run();
        }
        putBack();
    }

    private void drop(Command command, int pieceAt, @Nullable String colour) {
        String piece = piece(command, command.word(pieceAt), colour);
        Cell to = Cell.of(command.word(pieceAt + 1), command.word(pieceAt + 2));
        int line = command.source().line();
        tentative = table.has(piece, to) ? null : () -> move(piece, to, line);
    }

    private void move(String piece, Cell to, int line) {
        try {
            entries.add(new Transcript.Played(table.move(piece, to), line));
        } catch (InputException e) {
            entries.add(new Transcript.Fault(e, line));
        }
    }

    /** The standard name of a piece. Old files leave out its colour, so that {@code b1} is a beetle. */
    private String piece(Command command, String written, @Nullable String moveColour) {
        Matcher name = PIECE.matcher(written);
        if (!name.matches()) {
            throw new InputException(CommonError.BAD_NOTATION, Quote.of(written) + " is not a piece");
        }
        String number = NUMBERED_KINDS.contains(name.group(2)) && name.group(3) != null ? name.group(3) : "";
        String bare = name.group(2).toUpperCase(Locale.ROOT) + number;
        String colour = name.group(1) != null ? name.group(1) : moveColour;
        if (table.isEmpty()) {
            firstPlayer = command.player();
            firstColour = colour != null ? colour : firstPlayer == 0 ? "w" : "b";
        }
        if (colour != null) {
            return (colour.equals(firstColour) ? "w" : "b") + bare;
        }
        if (lifted != null && lifted.substring(1).equals(bare)) {
            return lifted;
        }
        return (command.player() == firstPlayer ? "w" : "b") + bare;
    }
}
