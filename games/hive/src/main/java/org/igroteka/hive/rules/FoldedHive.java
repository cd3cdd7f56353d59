package org.igroteka.hive.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Folding;
import org.igroteka.core.spi.StableHash;
import org.igroteka.hive.board.Grid;

/**
 * A hive in whichever of its six rotations and their mirror images hashes lowest, moved into the corner, with no numbers
 * on its pieces. The expansions count, since they are in hand. The opening rule does not: most records never state it.
 *
 * <p>A turn is the cell that a piece leaves, or the letter of the one that is placed, and then the cell that it reaches.
 * A cell is two digits in base 36.
 */
public final class FoldedHive implements Folding.Folded {
    private static final String PASS = "-";
    private static final int RADIX = 36;
    private static final List<Symmetry> SYMMETRIES = Symmetry.all();

    private final HivePosition position;
    private final List<HivePosition.Stack> stacks;
    /** Cells count from here, so that no sum overflows however far the hive has drifted. */
    private final Hex origin;

    private final Frame frame;

    /** A matrix that turns or mirrors the axial coordinates. */
    private record Symmetry(int qq, int qr, int rq, int rr) {
        static List<Symmetry> all() {
            List<Symmetry> all = new ArrayList<>();
            Symmetry turned = new Symmetry(1, 0, 0, 1);
            for (int i = 0; i < Grid.DIRECTIONS; i++) {
                all.add(turned);
                all.add(new Symmetry(turned.rq, turned.rr, turned.qq, turned.qr));
                turned = new Symmetry(-turned.rq, -turned.rr, turned.qq + turned.rq, turned.qr + turned.rr);
            }
            return all;
        }

        int q(int q, int r) {
            return qq * q + qr * r;
        }

        int r(int q, int r) {
            return rq * q + rr * r;
        }

        Symmetry inverse() {
            int sign = qq * rr - qr * rq;
            return new Symmetry(sign * rr, -sign * qr, -sign * rq, sign * qq);
        }
    }

    /** The hive under one symmetry, with the column and the row just before its first. */
    private record Frame(Symmetry symmetry, int west, int north, long hash) {}

    public FoldedHive(Position position) {
        this.position = (HivePosition) position;
        this.stacks = this.position.stacks();
        this.origin = stacks.isEmpty() ? Hex.CENTRE : stacks.get(0).hex();
        int[] qs = new int[stacks.size()];
        int[] rs = new int[stacks.size()];
        long[] contents = new long[stacks.size()];
        String frozen = this.position.frozen().orElse("");
        for (int i = 0; i < contents.length; i++) {
            HivePosition.Stack stack = stacks.get(i);
            qs[i] = stack.hex().q() - origin.q();
            rs[i] = stack.hex().r() - origin.r();
            for (String piece : stack.pieces()) {
                int type = (piece.equals(frozen) ? 1 << 16 : 0) | piece.charAt(0) << 8 | piece.charAt(1);
                contents[i] = StableHash.of(contents[i] + type);
            }
        }
        Frame lowest = null;
        for (Symmetry symmetry : SYMMETRIES) {
            Frame next = frame(symmetry, qs, rs, contents);
            lowest = lowest == null || next.hash() < lowest.hash() ? next : lowest;
        }
        this.frame = Objects.requireNonNull(lowest);
    }

    private static Frame frame(Symmetry symmetry, int[] qs, int[] rs, long[] contents) {
        int west = -1;
        int north = -1;
        for (int i = 0; i < qs.length; i++) {
            west = Math.min(west, symmetry.q(qs[i], rs[i]) - 1);
            north = Math.min(north, symmetry.r(qs[i], rs[i]) - 1);
        }
        long hash = 0;
        for (int i = 0; i < qs.length; i++) {
            int cell = (symmetry.q(qs[i], rs[i]) - west) * RADIX + symmetry.r(qs[i], rs[i]) - north;
            hash += StableHash.of(contents[i] + cell);
        }
        return new Frame(symmetry, west, north, hash);
    }

    @Override
    public long key() {
        return frame.hash() + StableHash.of(position.ruleset().gameType() + " " + colour());
    }

    private String colour() {
        return position.toAct() == Side.FIRST ? "w" : "b";
    }

    @Override
    public String write(Turn turn, Position after) {
        String notation = turn.actions().get(0).notation();
        if (notation.equals("pass")) {
            return PASS;
        }
        String piece = notation.split(" ", 2)[0];
        return position.hexOf(piece).map(this::write).orElse(piece.substring(1, 2))
                + write(((HivePosition) after).hexOf(piece).orElseThrow());
    }

    private String write(Hex hex) {
        int q = hex.q() - origin.q();
        int r = hex.r() - origin.r();
        return Integer.toString(frame.symmetry().q(q, r) - frame.west(), RADIX)
                + Integer.toString(frame.symmetry().r(q, r) - frame.north(), RADIX);
    }

    @Override
    public Turn read(String word) {
        if (word.equals(PASS)) {
            return Turn.of(position.parseAction("pass"));
        }
        int to = word.length() - 2;
        String piece = to == 1 ? nextInHand(colour() + word.charAt(0)) : topAt(hexAt(word, 0));
        return Turn.of(position.action(piece, hexAt(word, to)));
    }

    private Hex hexAt(String word, int index) {
        int q = Character.digit(word.charAt(index), RADIX) + frame.west();
        int r = Character.digit(word.charAt(index + 1), RADIX) + frame.north();
        Symmetry back = frame.symmetry().inverse();
        return new Hex(origin.q() + back.q(q, r), origin.r() + back.r(q, r));
    }

    private String nextInHand(String kind) {
        int number = 1;
        while (position.hexOf(kind + number).isPresent()) {
            number++;
        }
        return kind + number;
    }

    private String topAt(Hex hex) {
        return stacks.stream()
                .filter(stack -> stack.hex().equals(hex))
                .map(stack -> stack.pieces().get(stack.pieces().size() - 1))
                .findFirst()
                .orElseThrow(() -> Refusal.BAD_NOTATION.about("a move from the empty cell " + hex));
    }
}
