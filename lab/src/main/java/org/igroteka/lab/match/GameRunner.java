package org.igroteka.lab.match;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.spi.TimeoutRule;
import org.igroteka.protocols.WholeTurns;
import org.igroteka.protocols.client.EngineFault;
import org.igroteka.protocols.client.EngineLog;
import org.igroteka.protocols.client.Player;

/** Plays games one after another by our rules, with its own copy of each engine. One that faults is started afresh. */
final class GameRunner implements AutoCloseable {
    private static final Reason ADJUDICATION = new Reason("adjudication");

    /** A finished game. */
    record Played(GameResult result, GameRecord moves, ThinkingTimes thinking) {}

    private final Terms terms;
    private final TimeoutRule timeoutRule;
    private final Function<Entrant, EngineLog> logs;
    private final Map<Integer, Player> running = new HashMap<>();

    GameRunner(Terms terms, TimeoutRule timeoutRule, Function<Entrant, EngineLog> logs) {
        this.timeoutRule = timeoutRule;
        this.logs = logs;
        this.terms = terms;
    }

    /** Plays the game with this place in the match, counted from 0. */
    Played play(int number) {
        RunningGame current = new RunningGame(number);
        try {
            Outcome outcome = current.playOut();
            return new Played(new GameResult(number, outcome, Optional.empty()), current.game, current.thinking);
        } catch (EngineFault fault) {
            Side loser = current.asked;
            dismiss(Terms.entrantAt(number, loser));
            Outcome forfeit = fault.kind() == EngineFault.Kind.TIME
                    ? timeoutRule.outcome(current.game.position(), loser)
                    : new Outcome.Win(loser.opponent(), fault.kind().reason());
            String report = terms.nameAt(number, loser) + " " + fault.getMessage();
            return new Played(new GameResult(number, forfeit, Optional.of(report)), current.game, current.thinking);
        }
    }

    private void dismiss(int entrant) {
        Player player = running.remove(entrant);
        if (player != null) {
            player.close();
        }
    }

    @Override
    public void close() {
        try {
            dismiss(0);
        } finally {
            dismiss(1);
        }
    }

    /** One game in progress. */
    private final class RunningGame {
        private final int number;
        private final GameClock clock = new GameClock(terms.pace());
        private final ResignAdjudicator adjudicator =
                new ResignAdjudicator(terms.resignAt().orElse(Integer.MAX_VALUE));
        private final ThinkingTimes thinking = new ThinkingTimes();
        private GameRecord game;

        /** The side whose engine was last spoken to, and so the one to blame. */
        private Side asked = Side.FIRST;

        RunningGame(int number) {
            this.number = number;
            this.game = terms.openings().of(number);
        }

        Outcome playOut() throws EngineFault {
            for (Side side : Side.values()) {
                seat(side);
            }
            for (int turns = game.turns().size(); game.outcome().isEmpty(); turns++) {
                if (turns >= terms.maxTurns()) {
                    return new Outcome.Draw(ADJUDICATION);
                }
                Side side = game.position().toAct();
                Player mover = player(side);
                mover.follow(game);
                if (mover.claimsRepetition(game)) {
                    return new Outcome.Draw(Reason.REPETITION);
                }
                takeTurn(mover);
                Optional<Side> winner = adjudicator.hear(side, mover.lastScore());
                if (winner.isPresent() && game.outcome().isEmpty()) {
                    return new Outcome.Win(winner.get(), Reason.RESIGNATION);
                }
            }
            return game.outcome().orElseThrow();
        }

        /** An engine that cannot even start has lost nothing on the board, so that ends the match unscored. */
        private void seat(Side side) throws EngineFault {
            int entrant = Terms.entrantAt(number, side);
            boolean justStarted = !running.containsKey(entrant);
            try {
                player(side).newGame(game, terms.openings().seedFor(number, entrant));
            } catch (EngineFault fault) {
                if (justStarted) {
                    throw new InputException(
                            "bad-engine", terms.nameAt(number, side) + " did not start: it " + fault.getMessage());
                }
                throw fault;
            }
        }

        private void takeTurn(Player mover) throws EngineFault {
            long began = System.nanoTime();
            String turn = mover.choose(game, clock.request(asked));
            Duration spent = Duration.ofNanos(System.nanoTime() - began);
            thinking.add(Terms.entrantAt(number, asked), spent);
            clock.charge(asked, spent);
            try {
                game = WholeTurns.play(game, turn);
            } catch (InputException e) {
                throw new EngineFault(EngineFault.Kind.ILLEGAL_MOVE, "played the illegal move " + e.getMessage());
            }
        }

        private Player player(Side side) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            asked = side;
            return running.computeIfAbsent(
                    Terms.entrantAt(number, side),
                    entrant -> start(terms.entrants().get(entrant)));
        }

        private Player start(Entrant entrant) {
            return entrant.starter().apply(entrant.external() ? logs.apply(entrant) : EngineLog.NONE);
        }
    }
}
