package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.first;
import static org.igroteka.hive.board.Grid.neighbour;

/** Lists or counts a board's legal moves, each once. A list goes into the caller's array from a given index. */
public final class MoveGenerator {
    private static final int SPIDERS = Pieces.ofKind(Pieces.SPIDER);
    private static final int BEETLES = Pieces.ofKind(Pieces.BEETLE);
    private static final int ANTS = Pieces.ofKind(Pieces.ANT);
    private static final int MOSQUITOES = Pieces.ofKind(Pieces.MOSQUITO);
    private static final int LADYBUGS = Pieces.ofKind(Pieces.LADYBUG);

    private final Board board;
    private final Walker walker;
    private int throwers;
    private int loads;

    public MoveGenerator(Board board) {
        this.board = board;
        this.walker = new Walker(board);
    }

    /** Every legal move: none when the game is decided, and a pass when there is no other. Returns the end. */
    public int all(int[] moves, int start) {
        if (board.isDecided()) {
            return start;
        }
        int end = movements(moves, placements(moves, start), board.onTable());
        if (end == start) {
            moves[end++] = Moves.PASS;
        }
        return end;
    }

    /** How many moves {@link #all} would list, without walking the ants. The array is scratch from the index on. */
    public int count(int[] scratch, int start) {
        if (board.isDecided()) {
            return 0;
        }
        int placements = Integer.bitCount(board.onTable()) < 2
                ? placements(scratch, start) - start
                : Integer.bitCount(placeableKinds()) * board.places(board.colour());
        return Math.max(1, placements + countMovements(scratch, start));
    }

    /** Whether any packed move is legal in an undecided position. The array is scratch from the index on. */
    public boolean isLegal(int move, int[] scratch, int start) {
        int end;
        if (Moves.isMovement(move)) {
            int from = Moves.from(move);
            end = board.height(from) == 0 ? start : movements(scratch, start, 1 << board.top(from));
        } else if (Moves.isPlacement(move) && Integer.bitCount(board.onTable()) >= 2) {
            return Pieces.has(placeableKinds(), Moves.kindPlaced(move)) && isPlace(Moves.to(move));
        } else {
            end = all(scratch, start);
        }
        for (int i = start; i < end; i++) {
            if (scratch[i] == move) {
                return true;
            }
        }
        return false;
    }

    /** The set of kinds that the side to act may place. */
    public int placeableKinds() {
        if (board.mustPlaceQueen()) {
            return 1 << Pieces.QUEEN;
        }
        int kinds = Pieces.kindsIn(board.inHand(), board.colour());
        return board.mayPlaceQueen() ? kinds : kinds & ~(1 << Pieces.QUEEN);
    }

    /** Whether the side to act may place on a cell, once both sides have opened. */
    public boolean isPlace(int cell) {
        return board.height(cell) == 0 && board.ring(cell) != 0 && board.neighbours(cell, board.colour() ^ 1) == 0;
    }

    public int placements(int[] moves, int start) {
        int kinds = placeableKinds();
        if (kinds == 0) {
            return start;
        }
        if (board.onTable() == 0) {
            return place(moves, start, kinds, Grid.cell(0, 0));
        }
        boolean reply = Integer.bitCount(board.onTable()) == 1;
        int hosts = reply ? board.onTable() : board.onTable() & ~board.covered() & Pieces.ofColour(board.colour());
        int end = start;
        for (; hosts != 0; hosts &= hosts - 1) {
            int host = board.cellOf(first(hosts));
            for (int ways = ~board.ring(host) & Grid.FULL_RING; ways != 0; ways &= ways - 1) {
                int cell = neighbour(host, first(ways));
                // A cell may touch several hosts, and only its first lists it.
                if (first(board.ring(cell)) == Grid.opposite(first(ways)) && (reply || isPlace(cell))) {
                    end = place(moves, end, kinds, cell);
                }
            }
        }
        return end;
    }

    private static int place(int[] moves, int start, int kinds, int cell) {
        int end = start;
        for (int rest = kinds; rest != 0; rest &= rest - 1) {
            moves[end++] = Moves.placement(first(rest), cell);
        }
        return end;
    }

    /** Where an unpinned piece of either colour could walk as this set of kinds. Lists from 0, and returns the end. */
    public int walks(int piece, int powers, int[] moves) {
        return walker.list(board.cellOf(piece), powers, 0, moves, 0);
    }

    /** The legal walks and throws that shift one of these pieces, grouped by piece. */
    public int movements(int[] moves, int start, int pieces) {
        int end = start;
        for (int rest = findMovers(pieces); rest != 0; rest &= rest - 1) {
            int piece = first(rest);
            end = walker.list(board.cellOf(piece), powers(piece), landings(piece), moves, end);
        }
        return end;
    }

    /** Takes the pieces kind by kind, so that most need no choice of how to move. */
    private int countMovements(int[] scratch, int start) {
        int movers = findMovers(board.onTable());
        int plain = movers & ~loads & ~board.raised() & ~(board.mayHaveGates() ? BEETLES | MOSQUITOES : MOSQUITOES);
        int count = 0;
        for (int rest = plain & ~(ANTS | SPIDERS | LADYBUGS); rest != 0; rest &= rest - 1) {
            count += Walker.countByRing(Pieces.kind(first(rest)), board.ring(board.cellOf(first(rest))));
        }
        for (int rest = plain & ANTS; rest != 0; rest &= rest - 1) {
            count += walker.countAsAnt(board.cellOf(first(rest)), scratch, start);
        }
        for (int rest = plain & SPIDERS; rest != 0; rest &= rest - 1) {
            count += Long.bitCount(walker.slideThrice(board.cellOf(first(rest))));
        }
        if ((plain & LADYBUGS) != 0) {
            count += Long.bitCount(walker.fly(board.cellOf(first(plain & LADYBUGS))));
        }
        for (int rest = movers & ~plain; rest != 0; rest &= rest - 1) {
            int piece = first(rest);
            count += walker.count(board.cellOf(piece), powers(piece), landings(piece), scratch, start);
        }
        return count;
    }

    /** Those of these pieces that the side to act may walk or throw. It also finds the throwers and their loads. */
    private int findMovers(int pieces) {
        if (!board.hasQueenDown(board.colour())) {
            return 0;
        }
        int awake = board.onTable() & ~board.covered() & ~(1 << board.frozen());
        int own = awake & Pieces.ofColour(board.colour());
        throwers = Throws.throwers(board, own);
        loads = 0;
        for (int rest = throwers; rest != 0; rest &= rest - 1) {
            loads |= Throws.loads(board, first(rest));
        }
        int movers = (own | loads) & awake & pieces;
        return movers & ~Pins.among(board, movers);
    }

    private int powers(int piece) {
        return Pieces.colour(piece) == board.colour() ? board.powers(piece) : 0;
    }

    /** The {@link Patch} of cells to which a piece can be thrown. */
    private long landings(int piece) {
        long landings = 0;
        for (int rest = Pieces.has(loads, piece) ? throwers : 0; rest != 0; rest &= rest - 1) {
            int thrower = first(rest);
            // A lone thrower is known to have it as a load.
            if (throwers == 1 << thrower || Pieces.has(Throws.loads(board, thrower), piece)) {
                int way = first(Reach.side(board.cellOf(thrower), board.cellOf(piece)));
                landings |= Patch.around(Patch.step(0, way), Throws.landings(board, thrower));
            }
        }
        return landings;
    }
}
