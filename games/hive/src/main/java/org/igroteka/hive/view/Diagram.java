package org.igroteka.hive.view;

import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.rules.Hex;
import org.igroteka.hive.rules.HivePosition;

/** The hive for a terminal. Moves name pieces and not cells, so the pieces' names are its coordinates. */
final class Diagram {
    private static final int HALF_CELL = 3;
    private static final String WHITE_STYLE = "\u001b[30;107m";
    private static final String BLACK_STYLE = "\u001b[97;100m";
    private static final String PLAIN_STYLE = "\u001b[0m";

    private final HivePosition position;
    private final List<HivePosition.Stack> stacks;
    private final boolean coloured;
    private final StringBuilder text = new StringBuilder();

    Diagram(HivePosition position, boolean coloured) {
        this.position = position;
        this.stacks = position.stacks();
        this.coloured = coloured;
    }

    String draw() {
        Board board = position.board();
        drawHive();
        for (HivePosition.Stack stack : stacks) {
            if (stack.pieces().size() > 1) {
                drawList("* From the bottom:", stack.pieces());
            }
        }
        position.frozen().ifPresent(piece -> drawList("Frozen:", List.of(piece)));
        drawList("White's hand:", HivePresenter.hand(board, Pieces.WHITE));
        drawList("Black's hand:", HivePresenter.hand(board, Pieces.BLACK));
        return text.toString();
    }

    private void drawHive() {
        if (stacks.isEmpty()) {
            text.append("The table is empty.\n\n");
            return;
        }
        long west =
                stacks.stream().mapToLong(stack -> column(stack.hex())).min().orElseThrow();
        int row = stacks.get(0).hex().r();
        int drawn = 0;
        for (HivePosition.Stack stack : stacks) {
            if (stack.hex().r() != row) {
                row = stack.hex().r();
                drawn = 0;
                text.append("\n\n");
            }
            List<String> pieces = stack.pieces();
            String label = pieces.get(pieces.size() - 1) + (pieces.size() > 1 ? "*" : "");
            int indent = (int) (column(stack.hex()) - west + 1) * HALF_CELL;
            text.append(" ".repeat(indent - drawn)).append(paint(label));
            drawn = indent + label.length();
        }
        text.append("\n\n");
    }

    private static long column(Hex hex) {
        return 2L * hex.q() + hex.r();
    }

    private void drawList(String title, List<String> pieces) {
        String list = pieces.stream().map(this::paint).collect(Collectors.joining(" "));
        text.append(title).append(' ').append(pieces.isEmpty() ? "empty" : list).append('\n');
    }

    private String paint(String label) {
        return coloured ? (label.startsWith("w") ? WHITE_STYLE : BLACK_STYLE) + label + PLAIN_STYLE : label;
    }
}
