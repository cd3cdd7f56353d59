package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

/** Follows a boardspace.net log, in which nothing counts until {@code done} commits it. */
final class SgfLog {
    /** A position that the players made in the site's editor, as a position string. */
    record SetUp(String position, int line) {}

    private final List<Transcript.Entry> entries = new ArrayList<>();
    private final SgfTable table = new SgfTable();
    private final SgfSides sides = new SgfSides();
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
        return sides.firstPlayer();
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
        Side side = sides.of(command.player());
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
        if (table.isEmpty()) {
            sides.beginWith(playerNamedIn(command), null);
        }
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
            sides.beginWith(0, "w");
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
            case "dropb", "pdropb" ->
                table.put(sides.piece(command.word(1), pickedColour, command.player(), lifted), command.cell(2));
            case "move", "pmove", "movedone", "pmovedone" ->
                table.put(sides.piece(command.word(2), command.word(1), command.player(), lifted), command.cell(3));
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
            String side = sides.of(playerNamedIn(start)) == Side.FIRST ? " w" : " b";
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
        if (table.isEmpty()) {
            sides.beginWith(command.player(), SgfSides.colourOf(command.word(pieceAt), colour));
        }
        String piece = sides.piece(command.word(pieceAt), colour, command.player(), lifted);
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
}
