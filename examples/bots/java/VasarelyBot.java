import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.vasarely.Vasarely;
import org.igroteka.vasarely.VasarelyState;

/** A Vasarely Chess bot that takes whatever it can. */
public final class VasarelyBot {
    private VasarelyBot() {}

    public static void main(String[] args) {
        new Uci("uci", Vasarely.game(), new Greedy(VasarelyBot::evaluate)).run();
    }

    static double evaluate(Position position, Side side) {
        double lead = 0;
        for (VasarelyState.Piece piece : VasarelyState.of(position).pieces().values()) {
            lead += piece.side() == side ? value(piece.kind()) : -value(piece.kind());
        }
        return lead;
    }

    private static double value(VasarelyState.Kind kind) {
        return switch (kind) {
            case VEGA -> 1;
            case HEXAGON -> 2.5;
            case ORION -> 3;
            case RHOMBUS -> 3.5;
            case QUASAR -> 5.5;
            case PENTAGON -> 10;
            case OKTA -> 0;
        };
    }
}
