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
import org.igroteka.core.dialect.Transcript;
import org.igroteka.core.spi.Quote;
import org.igroteka.hive.record.SgfNodes.Property;
import org.igroteka.hive.record.SgfTable.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Follows a boardspace.net log, in which nothing counts until {@code done} commits it. The player and the colour that
 * move first become White, whatever the log calls them.
 */
final class SgfLog {
    /** A position that the players made in the site's editor, as a position string. */
    record SetUp(String position, int line) {}

    private static final Pattern PIECE = Pattern.compile("([wb])?([qsbgamlp])([1-3])?");
    private static final String NUMBERED_KINDS = "sbga";

    private final List<Transcript.Entry> entries = new ArrayList<>();
    private final SgfTable table = new SgfTable();
    private int firstPlayer;
    private String firstColour = "w";
    private boolean hasMoves;
    private @Nullable Runnable tentative;
    private @Nullable SgfCommand uncommittedMove;
    private @Nullable String lifted;
    private @Nullable String pickedColour;
    private @Nullable Outcome ending;
    private @Nullable SetUp setUp;
    /** While the editor is open, the table as it was before. */
    private @Nullable SgfTable beforeEdit;

    private int editLine;

    SgfLog(List<Property> properties) {
        for (Property property : properties) {
            try {
                follow(property);
            } catch (InputException e) {
                entries.add(new Transcript.Fault(e, property.line()));
                return;
            }
        }
        if (beforeEdit != null && !table.isLike(beforeEdit)) {
            entries.add(new Transcript.Unread("no start accepts this edit, so it is left out", editLine));
        }
    }

    List<Transcript.Entry> entries() {
        return entries;
    }

    int firstPlayer() {
        return firstPlayer;
    }

    Optional<SetUp> setUp() {
        return Optional.ofNullable(setUp);
    }

    /** A resignation, an agreed draw or a win on time. */
    Optional<Outcome> ending() {
        return Optional.ofNullable(ending);
    }

    boolean endsWithLoneDone() {
        return !entries.isEmpty() && entries.get(entries.size() - 1) instanceof Transcript.Skipped;
    }

    private void follow(Property property) {
        String value = property.value().strip();
        switch (property.name()) {
            case "P0", "P1" ->
                SgfCommand.in(property, property.name().equals("P0") ? 0 : 1).ifPresent(this::follow);
            // Other programs use SGF's own properties for moves, with a command or standard notation in them.
            case "W", "B" ->
                SgfCommand.in(property, property.name().equals("W") ? 0 : 1)
                        .ifPresentOrElse(
                                this::follow, () -> play(value.isEmpty() ? HiveDialect.PASS : value, property.line()));
            case "AW", "AB", "AE" ->
                throw new InputException(
                        CommonError.BAD_RECORD, "a position set up with " + property.name() + " cannot be read");
            case "C" -> entries.add(new Transcript.Comment(value));
            default -> {}
        }
    }

    private void follow(SgfCommand command) {
        if (beforeEdit != null) {
            edit(command, beforeEdit);
            return;
        }
        Side side = command.player() == firstPlayer ? Side.FIRST : Side.SECOND;
        switch (command.verb()) {
            case "start" -> start(command);
            case "edit" -> openEditor(command);
            case "pick", "drop", "reset", "undo" -> putBack();
            case "pickb" -> {
                putBack();
                lifted = table.topAt(command.cell(1)).orElse(null);
            }
            case "dropb", "pdropb" -> drop(command, 1, null);
            case "move", "pmove", "movedone", "pmovedone" -> drop(command, 2, command.word(1));
            case "pass", "passdone" ->
                tentative = ending == null ? () -> play(HiveDialect.PASS, command.line()) : () -> {};
            case "resign" -> tentative = () -> ending = new Outcome.Win(side.opponent(), Reason.RESIGNATION);
            case "acceptdraw" -> tentative = () -> ending = new Outcome.Draw(Reason.AGREEMENT);
            case "offerdraw", "declinedraw" -> tentative = () -> {};
            case "winontime" -> ending = new Outcome.Win(side, Reason.TIME);
            case "done" -> {}
            default ->
                throw new InputException(
                        CommonError.BAD_RECORD, Quote.of(command.verb()) + " is not a command of a Hive record");
        }
        if (command.verb().endsWith("done")) {
            commit(side, command.line());
        }
    }

    private void start(SgfCommand command) {
        firstPlayer = table.isEmpty() ? playerNamedIn(command) : firstPlayer;
    }

    private static int playerNamedIn(SgfCommand start) {
        return start.word(1).equals("p1") ? 1 : 0;
    }

    private void openEditor(SgfCommand command) {
        putBack();
        beforeEdit = table.copy();
        editLine = command.line();
        if (table.isEmpty()) {
            // Either side may move first from a set-up position, so its pieces keep their colours.
            firstPlayer = 0;
            firstColour = "w";
        }
    }

    /** In the editor every drop counts at once, and no rule applies. */
    private void edit(SgfCommand command, SgfTable before) {
        switch (command.verb()) {
            case "pick" -> {
                putBack();
                pickedColour = command.word(1);
            }
            case "pickb" -> {
                putBack();
                lifted = table.topAt(command.cell(1)).orElse(null);
            }
            case "drop" -> Optional.ofNullable(lifted).ifPresent(table::remove);
            case "dropb", "pdropb" -> table.put(piece(command, command.word(1), pickedColour), command.cell(2));
            case "move", "pmove", "movedone", "pmovedone" ->
                table.put(piece(command, command.word(2), command.word(1)), command.cell(3));
            case "start" -> closeEditor(command, before);
            default -> {}
        }
    }

    private void closeEditor(SgfCommand start, SgfTable before) {
        putBack();
        beforeEdit = null;
        if (hasMoves && !table.isLike(before)) {
            throw new InputException(
                    CommonError.BAD_RECORD,
                    "the position was edited in mid-game, on line " + editLine + ", and one game cannot hold that");
        }
        if (!hasMoves) {
            String side = playerNamedIn(start) == firstPlayer ? " w" : " b";
            setUp = table.isEmpty() ? null : new SetUp(table.stacks() + side, start.line());
            start(start);
        }
    }

    private void putBack() {
        tentative = null;
        uncommittedMove = null;
        lifted = null;
        pickedColour = null;
    }

    private void commit(Side side, int line) {
        if (tentative == null) {
            entries.add(new Transcript.Skipped(side, line));
        } else {
            tentative.run();
        }
        putBack();
    }

    private void drop(SgfCommand command, int pieceAt, @Nullable String colour) {
        if (uncommittedMove != null && uncommittedMove.player() != command.player()) {
            entries.add(new Transcript.Unread("no done commits this move, so it is left out", uncommittedMove.line()));
        }
        String piece = piece(command, command.word(pieceAt), colour);
        Cell to = command.cell(pieceAt + 1);
        uncommittedMove = command;
        tentative = table.has(piece, to) ? null : () -> move(piece, to, command.line());
    }

    private void move(String piece, Cell to, int line) {
        try {
            play(table.move(piece, to), line);
        } catch (InputException e) {
            entries.add(new Transcript.Fault(e, line));
        }
    }

    private void play(String move, int line) {
        entries.add(new Transcript.Played(move, line));
        hasMoves = true;
    }

    /** The standard name of a piece. Old files leave out its colour, so that {@code b1} is a beetle. */
    private String piece(SgfCommand command, String written, @Nullable String moveColour) {
        Matcher name = PIECE.matcher(written);
        if (!name.matches()) {
            throw new InputException(CommonError.BAD_NOTATION, Quote.of(written) + " is not a piece");
        }
        String number = NUMBERED_KINDS.contains(name.group(2)) && name.group(3) != null ? name.group(3) : "";
        String bare = name.group(2).toUpperCase(Locale.ROOT) + number;
        String colour = name.group(1) != null ? name.group(1) : moveColour;
        if (table.isEmpty() && beforeEdit == null) {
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
