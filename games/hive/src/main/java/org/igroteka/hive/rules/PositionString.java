package org.igroteka.hive.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Quote;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;
import org.jspecify.annotations.Nullable;

/**
 * Our own position string: stacks from the bottom up with their cells, the side to act, and the piece that moved last
 * where that matters, as in {@code wQ@0,0 bQ+wB1@1,0 bP@2,0 b frozen=wB1}. The other pieces are in hand.
 */
final class PositionString {
    private static final String FROZEN = "frozen=";
    private static final Pattern STACK = Pattern.compile("([^@]++)@(-?[0-9]{1,9}),(-?[0-9]{1,9})");
    private static final int CLIMBERS = Pieces.ofKind(Pieces.BEETLE) | Pieces.ofKind(Pieces.MOSQUITO);
    private static final int MOST_WITHOUT_QUEEN = 3;

    private final HiveRuleset ruleset;
    private final Board board;
    /** For each cell from the bottom up, the set of pieces that each name may mean. */
    private final Map<Hex, List<Integer>> stacks = new LinkedHashMap<>();

    private int numbered;
    private @Nullable String side;
    private @Nullable String frozen;

    private PositionString(HiveRuleset ruleset) {
        this.ruleset = ruleset;
        this.board = ruleset.emptyBoard();
    }

    static String write(HivePosition position) {
        StringBuilder text = new StringBuilder();
        for (HivePosition.Stack stack : position.stacks()) {
            text.append(String.join("+", stack.pieces()))
                    .append('@')
                    .append(stack.hex())
                    .append(' ');
        }
        text.append(position.toAct() == Side.FIRST ? 'w' : 'b');
        position.frozen().ifPresent(piece -> text.append(' ').append(FROZEN).append(piece));
        return text.toString();
    }

    static HivePosition read(HiveRuleset ruleset, String text) {
        PositionString reader = new PositionString(ruleset);
        for (String word : text.strip().split("\\s+", -1)) {
            reader.readWord(word);
        }
        return reader.position();
    }

    private void readWord(String word) {
        Matcher stack = STACK.matcher(word);
        if (stack.matches()) {
            readStack(stack.group(1), new Hex(Integer.parseInt(stack.group(2)), Integer.parseInt(stack.group(3))));
        } else if (side == null && (word.equals("w") || word.equals("b"))) {
            side = word;
        } else if (frozen == null && word.startsWith(FROZEN)) {
            frozen = word.substring(FROZEN.length());
        } else {
            throw Refusal.BAD_POSITION.about(word.isEmpty() ? "the position is empty" : "unexpected " + Quote.of(word));
        }
    }

    private void readStack(String names, Hex hex) {
        List<Integer> stack = new ArrayList<>();
        if (stacks.put(hex, stack) != null) {
            throw Refusal.DUPLICATE_CELL.about(hex.toString(), hex);
        }
        for (String name : names.split("\\+", -1)) {
            int pieces = Notation.piecesNamed(ruleset, name);
            if (pieces == 0) {
                throw Refusal.BAD_POSITION.about(Quote.of(name) + " is not a piece");
            }
            if (!stack.isEmpty() && (pieces & CLIMBERS) == 0) {
                throw Refusal.BAD_STACK.about(name, hex);
            }
            numbered |= Integer.bitCount(pieces) == 1 ? pieces : 0;
            stack.add(pieces);
        }
    }

    private HivePosition position() {
        if (side == null) {
            throw Refusal.BAD_POSITION.about("the side to act, w or b, is missing");
        }
        Map<Hex, List<Integer>> pieces = numberPieces();
        requireOneHive();
        pieces.forEach((hex, stack) -> stack.forEach(piece -> board.drop(piece, hex.cell())));
        int colour = side.equals("w") ? Pieces.WHITE : Pieces.BLACK;
        requireOpening(colour);
        requireQueen(Pieces.WHITE, "White");
        requireQueen(Pieces.BLACK, "Black");
        board.setTurn(colour, frozen == null ? Pieces.NONE : frozenPiece(frozen, colour));
        int west = stacks.keySet().stream().mapToInt(Hex::q).min().orElse(1);
        int north = stacks.keySet().stream().mapToInt(Hex::r).min().orElse(1);
        return new Table(ruleset, board, new Hex(west - 1, north - 1)).position();
    }

    /** A name without a number takes the lowest that no other has. */
    private Map<Hex, List<Integer>> numberPieces() {
        Map<Hex, List<Integer>> numberedStacks = new LinkedHashMap<>();
        int used = 0;
        for (Map.Entry<Hex, List<Integer>> stack : stacks.entrySet()) {
            List<Integer> pieces = new ArrayList<>();
            for (int meant : stack.getValue()) {
                boolean exact = Integer.bitCount(meant) == 1;
                int free = meant & ~used & (exact ? meant : ~numbered);
                if (free == 0) {
                    String name = Pieces.name(Grid.first(meant));
                    throw Refusal.DUPLICATE_PIECE.about(exact ? name : name.substring(0, 2), stack.getKey());
                }
                used |= Integer.lowestOneBit(free);
                pieces.add(Grid.first(free));
            }
            numberedStacks.put(stack.getKey(), pieces);
        }
        return numberedStacks;
    }

    /** Checked in true coordinates, since pieces far apart could touch on the wrapped grid. */
    private void requireOneHive() {
        Hex[] cells = stacks.keySet().toArray(Hex[]::new);
        int joined = 1;
        for (int next = 0; next < joined; next++) {
            for (int i = joined; i < cells.length; i++) {
                Hex candidate = cells[i];
                if (cells[next].touches(candidate)) {
                    cells[i] = cells[joined];
                    cells[joined++] = candidate;
                }
            }
        }
        if (joined < cells.length) {
            throw Refusal.HIVE_NOT_CONNECTED.about("", Arrays.copyOfRange(cells, joined, cells.length));
        }
    }

    private void requireOpening(int colour) {
        int white = Integer.bitCount(board.onTable() & Pieces.ofColour(Pieces.WHITE));
        int black = Integer.bitCount(board.onTable() & Pieces.ofColour(Pieces.BLACK));
        if ((white == 0 || black == 0) && (black != 0 || white != (colour == Pieces.WHITE ? 0 : 1))) {
            throw Refusal.WRONG_TURN.exception();
        }
    }

    private void requireQueen(int colour, String name) {
        int own = board.onTable() & Pieces.ofColour(colour);
        if (!board.hasQueenDown(colour)
                && (Integer.bitCount(own) > MOST_WITHOUT_QUEEN || (own & board.raised()) != 0)) {
            throw Refusal.QUEEN_MISSING.about(name);
        }
    }

    /** A piece of the side to act can have moved last only by a throw, which ends on the ground. */
    private int frozenPiece(String name, int colour) {
        int piece = Notation.piecesNamed(ruleset, name);
        int possible = board.onTable() & ~board.covered() & ~(Pieces.ofColour(colour) & board.raised());
        if ((ruleset.roster() & Pieces.ofKind(Pieces.PILLBUG)) == 0) {
            possible &= ~Pieces.ofColour(colour);
        }
        if (Integer.bitCount(piece) != 1 || (piece & possible) == 0) {
            throw Refusal.BAD_FROZEN.about(Quote.of(name));
        }
        return Grid.first(piece);
    }
}
