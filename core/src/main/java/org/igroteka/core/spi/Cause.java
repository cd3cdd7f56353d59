package org.igroteka.core.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a turn was bad: a fact about the line that punishes it, which is not so in the line of the better turn.
 *
 * @param turns the length of a win, or how many replies of the opponent it takes for the fact to show
 * @param piece the piece concerned, as the English sentence names it
 * @param counts what is counted in the punishing line and in the better one, or nothing
 * @param cells where to look just after the turn: first the piece concerned, if there is one
 */
public record Cause(Kind kind, int turns, @Nullable String piece, List<Integer> counts, List<String> cells) {
    /** What a kind's sentence needs. */
    public enum Shape {
        PLAIN,
        WIN,
        PIECE,
        COUNTS
    }

    /** The vocabulary of {@code [%why]}. Records keep these names and sentences, so neither may change. */
    public enum Kind {
        LOSES_AT_ONCE("This loses the game at once."),
        ALLOWS_WIN("This allows a win in <turns>."),
        MISSES_WIN("This misses a win in <turns>."),
        ALLOWS_DRAW("This lets the game end in a draw."),
        FREES_PINNED("This frees a pinned piece."),
        FREES_HELD("This frees a held piece."),
        IGNORES_THREAT("This leaves a threat unanswered."),
        EXPOSES_PIECE("This puts the piece under attack."),
        ALLOWS_REPLY("This gives the opponent time for a strong reply."),

        QUEEN_CROWDED("The queen gets crowded.", "Its free cells"),
        SIEGE_SLOWED("The siege of the enemy queen falls behind.", "Its free cells"),
        QUEEN_COVERED("This lets <piece> climb on to the queen."),
        MISSES_COVER("This misses covering the enemy queen with <piece>."),
        QUEEN_SHUT_IN("The queen is left with no move."),
        QUEEN_LET_OUT("The enemy queen stays free to move."),
        PIECE_PINNED("This leaves <piece> pinned."),
        MISSES_PIN("This leaves <piece> free, where the better line pins it."),
        QUEEN_IN_REACH("The queen is open to attack.", "Enemy pieces that can reach it"),
        FEWER_ATTACKERS("Too few pieces can join the attack.", "Pieces that can reach the enemy queen"),
        PIECES_STUCK("The pieces get stuck.", "Pieces that can move"),
        ENEMY_LOOSE("The enemy's pieces get loose.", "Those that can move"),
        SLOW_TO_PLACE("This falls behind in bringing pieces in.", "Pieces on the table"),
        NO_ROOM("Room for new pieces runs short.", "Cells to place on"),
        ENEMY_ROOM("The enemy gets room for new pieces.", "Its cells to place on"),

        GIANT_HELD("The riders get a giant held.", "Giants held"),
        MISSES_HOLD("A giant stays free that could be held.", "Giants held"),
        GIANT_SLOWED("The march on Dao slows.", "Steps that the nearest free giant needs"),
        GIANT_ADVANCES("A giant gets nearer to Dao.", "Steps that the nearest free giant needs"),
        GIANTS_LAG("The other giants lag behind.", "Steps that all four need"),
        GIANTS_CLOSE_IN("The giants close in.", "Steps that all four need"),
        GIANTS_BOARDED("Riders climb on to the giants.", "Riders on giants"),
        FEWER_ABOARD("Too few riders weigh the giants down.", "Riders on giants"),
        GIANT_IN_REACH("The leading giant is within the riders' jumps.", "Riders that can board it in one move"),
        NO_LADDER("The riders lack jumps to the leading giant.", "Riders that can board it in one move"),
        GIANT_OUTNUMBERED("The leading giant is among too many riders.", "Riders within three cells of it"),
        THIN_GUARD("The leading giant is thinly guarded.", "Riders within three cells of it"),
        RIDERS_SCATTERED("The riders get scattered.", "Riders with no neighbour to jump over"),
        RIDERS_UNITED("The riders stay together.", "Riders with no neighbour to jump over"),
        RIDERS_FLUNG("The giants get to fling riders away.", "Riders flung"),
        LANDS_TOO_NEAR("The landed rider gets straight back on to a giant."),

        HANGS_PIECE("This leaves the <piece> to be taken."),
        LOSES_PIECE("This loses the <piece>."),
        LOSES_TO_FORK("This loses the <piece> to a fork."),
        LOSES_TO_PIN("This loses the <piece> to a pin."),
        TRADES_DOWN("This gives up the <piece> for less."),
        MISSES_CAPTURE("This misses winning the <piece>."),
        ALLOWS_PROMOTION("This lets a Vega promote."),
        VEGA_RUNS("An enemy passed Vega runs.", "Steps that it needs"),
        VEGA_SLOWED("The passed Vega falls behind.", "Steps that it needs"),
        OKTA_EXPOSED("The Okta comes under attack.", "Attacks on the cells round it"),
        ATTACK_FADES("The attack on the enemy Okta fades.", "Attacks on the cells round it"),
        OKTA_UNSHELTERED("The Okta loses its shelter.", "Vegas in front of it"),
        WEAK_VEGAS("The Vegas are weakened.", "Doubled or isolated Vegas"),
        CEDES_CENTRE("This gives up the centre.", "Attacks on its sixteen cells"),
        PIECES_PASSIVE("The pieces become passive.", "Cells that they reach"),
        ENEMY_ACTIVE("The enemy's pieces become active.", "Cells that they reach");

        private final String sentence;

        Kind(String sentence) {
            this.sentence = sentence;
        }

        Kind(String headline, String counted) {
            this(headline + " " + counted + ": <played> in the punishing line, <better> in the better one.");
        }

        /** In English, with its blanks in angle brackets. */
        public String sentence() {
            return sentence;
        }

        public Shape shape() {
            if (sentence.contains("<played>")) {
                return Shape.COUNTS;
            }
            if (sentence.contains("<piece>")) {
                return Shape.PIECE;
            }
            return sentence.contains("<turns>") ? Shape.WIN : Shape.PLAIN;
        }
    }

    public Cause {
        counts = List.copyOf(counts);
        cells = List.copyOf(cells);
    }

    public static Cause win(Kind kind, int turns) {
        return new Cause(kind, turns, null, List.of(), List.of());
    }

    public static Cause at(Kind kind, String... cells) {
        return new Cause(kind, 0, null, List.of(), List.of(cells));
    }

    public Cause after(int replies) {
        return new Cause(kind, replies, piece, counts, cells);
    }
}
