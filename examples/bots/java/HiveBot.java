import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.hive.HiveState;

/** A Hive bot that crowds the other queen and keeps its own free. */
public final class HiveBot {
    private HiveBot() {}

    public static void main(String[] args) {
        new Uhp(new Greedy(HiveBot::evaluate)).run();
    }

    static double evaluate(Position position, Side side) {
        HiveState state = HiveState.of(position);
        return siege(state, side.opponent()) - siege(state, side);
    }

    private static int siege(HiveState state, Side side) {
        return state.queen(side).map(state::occupiedAround).orElse(0);
    }
}
