import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.dao.Dao;
import org.igroteka.dao.DaoState;

/** A Dao Shi Xiang bot. Its giants head for the capital, and its riders climb on the giants that are nearest to it. */
public final class DaoBot {
    private DaoBot() {}

    public static void main(String[] args) {
        new Uci("ugi", Dao.game(), new Greedy(DaoBot::evaluate)).run();
    }

    static double evaluate(Position position, Side side) {
        double danger = 0;
        for (DaoState.Giant giant : DaoState.of(position).giants()) {
            double freedom = giant.isHeld() ? 0 : 8 - giant.riders();
            danger += freedom / (1 + giant.stepsToCapital());
        }
        return side == Side.FIRST ? danger : -danger;
    }
}
