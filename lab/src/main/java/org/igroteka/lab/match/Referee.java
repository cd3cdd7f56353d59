package org.igroteka.lab.match;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.protocols.WholeTurns;
import org.igroteka.protocols.client.EngineFault;
import org.igroteka.protocols.client.Player;

/** Plays games one after another by our rules, with its own copy of each engine. One that faults is started afresh. */
final class Referee implements AutoCloseable {
    private static final Reason ADJUDICATION = new Reason("adjudication");

    /** A finished game. */
    record Played(GameResult result, GameRecord moves) {}

    private final Terms terms;
    private final Map<Integer, Player> running = new HashMap<>();

    Referee(Terms terms) {
        this.terms = terms;
    }

    /** Plays the game with this place in the match, counted from 0. */
    Played play(int number) {
        Sitting sitting = new Sitting(number);
        try {
            Outcome outcome = sitting.playOut();
            return new Played(new GameResult(number, outcome, Optional.empty()), sitting.game);
        } catch (EngineFault fault) {
            Side loser = sitting.asked;
            dismiss(Terms.entrantAt(number, loser));
            Outcome forfeit = new Outcome.Win(loser.opponent(), fault.kind().reason());
            String report = terms.nameAt(number, loser) + " " + fault.getMessage();
            return new Played(new GameResult(number, forfeit, Optional.of(report)), sitting.game);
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
    private final class Sitting {
        private final int number;
        private final GameClock clock = new GameClock(terms.pace());
        private final Consensus consensus = new Consensus(terms.resignAt().orElse(Integer.MAX_VALUE));
        private GameRecord game;

        /** The side whose engine was last spoken to, and so the one to blame. */
        private Side asked = Side.FIRST;

        Sitting(int number) {
            this.number = number;
            this.game = terms.openings().of(number);
        }

        Outcome playOut() throws EngineFault {
            for (Side side : Side.values()) {
                player(side).newGame(game, terms.openings().seedFor(number, Terms.entrantAt(number, side)));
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
                Optional<Side> winner = consensus.hear(side, mover.lastScore());
                if (winner.isPresent() && game.outcome().isEmpty()) {
                    return new Outcome.Win(winner.get(), Reason.RESIGNATION);
                }
            }
            return game.outcome().orElseThrow();
        }

        private void takeTurn(Player mover) throws EngineFault {
            long began = System.nanoTime();
            String turn = mover.choose(game, clock.request(asked));
            clock.charge(asked, Duration.ofNanos(System.nanoTime() - began));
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
                    entrant -> terms.entrants().get(entrant).starter().get());
        }
    }
}
