import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.igroteka.core.Action;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Side;

/** Looks one action ahead. The evaluation says how good a position is for a side. */
record Greedy(ToDoubleBiFunction<Position, Side> evaluation) {
    Action best(Position position, List<Action> choices) {
        List<Action> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled);
        return Collections.max(
                shuffled, Comparator.comparingDouble(action -> value(position.play(action), position.toAct())));
    }

    private double value(Position position, Side side) {
        if (position.outcome().orElse(null) instanceof Outcome.Win win) {
            return win.winner() == side ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        return evaluation.applyAsDouble(position, side);
    }
}
