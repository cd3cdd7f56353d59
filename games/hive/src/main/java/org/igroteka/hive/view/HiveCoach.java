package org.igroteka.hive.view;

import static java.lang.Integer.bitCount;
import static org.igroteka.hive.board.Grid.first;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Cause;
import org.igroteka.core.spi.Cause.Kind;
import org.igroteka.core.spi.Coach;
import org.igroteka.core.spi.Contrasts;
import org.igroteka.core.spi.Sequel;
import org.igroteka.hive.board.Pieces;

/** Compares lines by what Hive players count: the queens' free cells, pins, and the pieces that can still act. */
public final class HiveCoach implements Coach {
    /** What it costs to have a piece pinned, by kind. */
    private static final double[] PIN_WEIGHTS = {0, 0.5, 0.9, 0.5, 1.3, 1.3, 0.7, 0.5};

    /** One colour at the ends of the two lines, and on the board where the reason is shown. */
    private record Fates(Standing played, Standing better, Standing shown) {
        Fates(Sequel played, Sequel better, int colour) {
            this(
                    new Standing(played.end(), colour),
                    new Standing(better.end(), colour),
                    new Standing(played.shown(), colour));
        }

        boolean haveQueens() {
            return shown.hasQueen() && better.hasQueen();
        }
    }

    @Override
    public void compare(Sequel played, Sequel better, Contrasts found) {
        int colour = played.start().toAct() == Side.FIRST ? Pieces.WHITE : Pieces.BLACK;
        Fates own = new Fates(played, better, colour);
        Fates enemy = new Fates(played, better, colour ^ 1);
        if (own.haveQueens()) {
            defence(own, enemy, found);
        }
        if (enemy.haveQueens()) {
            attack(own, enemy, found);
        }
        pins(own, enemy, found);
        freedom(own, enemy, found);
    }

    private static void defence(Fates own, Fates enemy, Contrasts found) {
        Standing shown = own.shown();
        int free = own.played().freeCells().size();
        found.fewer(Kind.QUEEN_CROWDED, free, own.better().freeCells().size(), cellWeight(free), shown.freeCells());
        int climber = own.played().onQueen();
        if (climber != Pieces.NONE && own.better().onQueen() == Pieces.NONE) {
            found.piece(Kind.QUEEN_COVERED, Pieces.name(climber), shown.cellOf(climber), 2);
        }
        if (!own.played().queenCanMove() && own.better().queenCanMove()) {
            found.add(Cause.at(Kind.QUEEN_SHUT_IN, shown.cellOf(shown.queen())), 1);
        }
        int attackers = enemy.played().attackers();
        int fewer = bitCount(enemy.better().attackers());
        found.more(Kind.QUEEN_IN_REACH, bitCount(attackers), fewer, 0.45, shown.cellsOf(attackers));
    }

    private static void attack(Fates own, Fates enemy, Contrasts found) {
        Standing shown = enemy.shown();
        int free = enemy.better().freeCells().size();
        found.more(Kind.SIEGE_SLOWED, enemy.played().freeCells().size(), free, cellWeight(free), shown.freeCells());
        int climber = enemy.better().onQueen();
        if (climber != Pieces.NONE && enemy.played().onQueen() == Pieces.NONE) {
            found.piece(Kind.MISSES_COVER, Pieces.name(climber), shown.cellOf(climber), 1.8);
        }
        if (enemy.played().queenCanMove() && !enemy.better().queenCanMove()) {
            found.add(Cause.at(Kind.QUEEN_LET_OUT, shown.cellOf(shown.queen())), 1);
        }
        int attackers = bitCount(own.played().attackers());
        found.fewer(Kind.FEWER_ATTACKERS, attackers, bitCount(own.better().attackers()), 0.4, List.of());
    }

    /** The last cells matter most. */
    private static double cellWeight(int free) {
        return free <= 2 ? 1.3 : 0.7;
    }

    /** A pin is no reason if the other line has as bad a one. */
    private static void pins(Fates own, Fates enemy, Contrasts found) {
        int newlyPinned = own.played().pinned() & ~own.better().pinned();
        notePin(
                Kind.PIECE_PINNED,
                newlyPinned,
                own.better().pinned() & ~own.played().pinned(),
                own,
                found);
        int spared = enemy.better().pinned()
                & ~enemy.played().pinned()
                & enemy.played().onTable();
        notePin(
                Kind.MISSES_PIN,
                spared,
                enemy.played().pinned() & ~enemy.better().pinned(),
                enemy,
                found);
    }

    private static void notePin(Kind kind, int pieces, int inTheOtherLine, Fates fates, Contrasts found) {
        double balance = weight(pieces) - weight(inTheOtherLine);
        for (int rest = pieces; rest != 0 && balance > 0; rest &= rest - 1) {
            int piece = first(rest);
            double weight = Math.min(balance, weight(1 << piece));
            if (weight > 0) {
                found.piece(kind, Pieces.name(piece), fates.shown().cellOf(piece), weight);
            }
        }
    }

    private static double weight(int pieces) {
        double sum = 0;
        for (int rest = pieces; rest != 0; rest &= rest - 1) {
            sum += PIN_WEIGHTS[Pieces.kind(first(rest))];
        }
        return sum;
    }

    private static void freedom(Fates own, Fates enemy, Contrasts found) {
        int moving = own.played().movable();
        int couldMove = own.better().movable();
        List<String> stuck = own.shown().cellsOf(couldMove & ~moving);
        found.fewer(Kind.PIECES_STUCK, bitCount(moving), bitCount(couldMove), 0.45, stuck);
        int loose = enemy.played().movable();
        int held = enemy.better().movable();
        found.more(
                Kind.ENEMY_LOOSE,
                bitCount(loose),
                bitCount(held),
                0.45,
                own.shown().cellsOf(loose & ~held));
        int placed = bitCount(own.played().onTable());
        found.fewer(Kind.SLOW_TO_PLACE, placed, bitCount(own.better().onTable()), 0.5, List.of());
        if (own.played().hasPieceInHand() && own.better().hasPieceInHand()) {
            found.fewer(Kind.NO_ROOM, own.played().places(), own.better().places(), 0.1, List.of());
        }
        if (enemy.played().hasPieceInHand() && enemy.better().hasPieceInHand()) {
            found.more(Kind.ENEMY_ROOM, enemy.played().places(), enemy.better().places(), 0.08, List.of());
        }
    }
}
