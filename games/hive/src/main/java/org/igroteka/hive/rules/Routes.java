package org.igroteka.hive.rules;

import static org.igroteka.hive.board.Grid.DIRECTIONS;
import static org.igroteka.hive.board.Grid.neighbour;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Pieces;
import org.jspecify.annotations.Nullable;

/** The ways that one piece can walk, step by step, for showing a move and for explaining why there is none. */
public final class Routes {
    private static final int SPIDER_STEPS = 3;
    private static final int LADYBUG_STEPS = 3;
    /** A mosquito shows the plainest of the ways that it could have gone. */
    private static final int[] PLAINEST_FIRST = {
        Pieces.QUEEN, Pieces.PILLBUG, Pieces.BEETLE, Pieces.GRASSHOPPER, Pieces.LADYBUG, Pieces.SPIDER, Pieces.ANT
    };

    /** A route's last cell, linked back to its start. */
    public record Step(int cell, @Nullable Step previous) {
        private boolean visits(int other) {
            return cell == other || (previous != null && previous.visits(other));
        }
    }

    private final Board board;
    private final boolean obeyGates;
    private final Map<Integer, Step> routes = new HashMap<>();

    private Routes(Board board, boolean obeyGates) {
        this.board = board;
        this.obeyGates = obeyGates;
    }

    /** A shortest route to each cell that an uncovered piece could walk to, were it neither pinned nor frozen. */
    public static Map<Integer, Step> of(Board board, int piece) {
        return new Routes(board, true).find(piece);
    }

    static Map<Integer, Step> ignoringGates(Board board, int piece) {
        return new Routes(board, false).find(piece);
    }

    private Map<Integer, Step> find(int piece) {
        int powers = board.powers(piece);
        Step start = new Step(board.cellOf(piece), null);
        board.lift(start.cell());
        for (int kind : PLAINEST_FIRST) {
            if (Pieces.has(powers, kind)) {
                walkAs(kind, start);
            }
        }
        board.drop(piece, start.cell());
        routes.remove(start.cell());
        return routes;
    }

    private void walkAs(int kind, Step start) {
        switch (kind) {
            case Pieces.ANT -> roam(start);
            case Pieces.GRASSHOPPER -> jump(start);
            case Pieces.SPIDER -> step(kind, start, SPIDER_STEPS);
            case Pieces.LADYBUG -> step(kind, start, LADYBUG_STEPS);
            default -> step(kind, start, 1);
        }
    }

    private void step(int kind, Step route, int stepsLeft) {
        if (stepsLeft == 0) {
            routes.putIfAbsent(route.cell(), route);
            return;
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = neighbour(route.cell(), direction);
            boolean mustClimb = kind == Pieces.LADYBUG && stepsLeft > 1;
            boolean rightLevel = kind == Pieces.BEETLE || (board.height(next) > 0) == mustClimb;
            if (rightLevel && !route.visits(next) && canStep(route.cell(), direction)) {
                step(kind, new Step(next, route), stepsLeft - 1);
            }
        }
    }

    private void roam(Step start) {
        Map<Integer, Step> reached = new HashMap<>(Map.of(start.cell(), start));
        List<Step> queue = new ArrayList<>(List.of(start));
        for (int i = 0; i < queue.size(); i++) {
            Step route = queue.get(i);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int next = neighbour(route.cell(), direction);
                if (board.height(next) == 0 && canStep(route.cell(), direction) && !reached.containsKey(next)) {
                    Step longer = new Step(next, route);
                    reached.put(next, longer);
                    queue.add(longer);
                    routes.putIfAbsent(next, longer);
                }
            }
        }
    }

    private void jump(Step start) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Step route = new Step(neighbour(start.cell(), direction), start);
            while (board.height(route.cell()) > 0) {
                route = new Step(neighbour(route.cell(), direction), route);
                if (board.height(route.cell()) == 0) {
                    routes.putIfAbsent(route.cell(), route);
                }
            }
        }
    }

    private boolean canStep(int from, int direction) {
        int level = crossingLevel(board, from, direction);
        boolean inTouch = level > 0
                || board.height(neighbour(from, direction + 1)) > 0
                || board.height(neighbour(from, direction + 5)) > 0;
        return inTouch && !(obeyGates && board.isGated(from, direction, level));
    }

    /** A step crosses on top of the taller of its ends. Lift the moving piece before asking. */
    static int crossingLevel(Board board, int from, int direction) {
        return Math.max(board.height(from), board.height(neighbour(from, direction)));
    }
}
