package org.igroteka.app.bot;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.GameStatus;
import org.igroteka.protocols.client.EngineFault;
import org.jspecify.annotations.Nullable;

/** Attends one game: reads it, does what it asks, and waits for news. All that it knows can be read again. */
final class BotGame implements AutoCloseable {
    private static final Duration LOOK_AGAIN = Duration.ofSeconds(5);
    private static final Duration RETRY = Duration.ofMillis(500);

    /** After so long with nothing to do, the engine is stopped. The game is taken up again when its turn comes. */
    private static final Duration IDLE = Duration.ofMinutes(2);

    private static final int ATTEMPTS = 3;
    private static final String APOLOGY =
            "My engine cannot go on with this game. Мой движок не может продолжать эту партию.";

    /** What a game needs of its bot. */
    interface Host {
        /** Counts this game among those being played, or says that there is no room for it. */
        boolean makeRoomFor(BotGame game);

        /** Whether other games are waiting for this one's engine to stop. */
        boolean isWantedElsewhere(BotGame game);

        void attend(ServerApi.Awaiting game);

        void report(String line);
    }

    /** A turn that the server may not have yet. */
    private record Chosen(List<String> after, String turn) {}

    private final String id;
    private final Side side;
    private final ServerApi.Awaiting terms;
    private final ServerApi api;
    private final Catalogue catalogue;
    private final BotSettings settings;
    private final Host host;
    private final GameEngine engine;
    private final GameBell bell;

    private volatile boolean begun;
    private @Nullable Chosen chosen;
    private int faults;
    private long activeAt = System.nanoTime();

    BotGame(ServerApi.Awaiting terms, ServerApi api, Catalogue catalogue, BotSettings settings, Host host) {
        this.id = terms.id();
        this.side = terms.side();
        this.terms = terms;
        this.api = api;
        this.catalogue = catalogue;
        this.settings = settings;
        this.host = host;
        this.engine = new GameEngine(settings.engine());
        this.bell = new GameBell(api, id);
    }

    boolean isLive() {
        return terms.isLive();
    }

    /** Whether it is being played, or has been given room to be. */
    boolean hasBegun() {
        return begun;
    }

    void begin() {
        begun = true;
    }

    void wake() {
        bell.ring();
    }

    /** Returns when the game is over, or has been quiet for a while. */
    void run() throws InterruptedException {
        while (true) {
            try {
                if (!step(api.game(id))) {
                    return;
                }
            } catch (ServerRefusal e) {
                // These mean that the game has moved on since it was read.
                if (!e.isPassing()
                        && !List.of("stale", "not-your-turn", "game-over", "no-offer")
                                .contains(e.code())) {
                    throw e;
                }
                Thread.sleep(RETRY.toMillis());
            }
        }
    }

    private boolean step(RemoteGame game) throws InterruptedException {
        if (game.status() == GameStatus.WAITING) {
            return answerChallenge(game);
        }
        RemoteGame.Offer offer = game.offer();
        if (offer != null && offer.by() != side) {
            answerOffer(offer.kind());
        } else if (game.status() == GameStatus.OVER) {
            finish(game);
            return false;
        } else {
            begin();
            bell.connect();
            if (game.toAct() != side) {
                bell.await(LOOK_AGAIN);
                return System.nanoTime() - activeAt < IDLE.toNanos() && !host.isWantedElsewhere(this);
            }
            move(game);
        }
        activeAt = System.nanoTime();
        return true;
    }

    private boolean answerChallenge(RemoteGame game) {
        Optional<Challenges.Objection> objection = host.makeRoomFor(this)
                ? new Challenges(catalogue, settings).objection(game, engine)
                : Optional.of(new Challenges.Objection("busy", "it is playing as many games as --concurrency allows"));
        if (objection.isPresent()) {
            api.post(id, "decline", Map.of("reason", objection.get().reason()));
            report("declined, because " + objection.get().detail());
            return false;
        }
        api.post(id, "join", Map.of());
        report("accepted a game of " + game.ruleset());
        return true;
    }

    /** A bot plays on for a win, lets its opponent take a move back, and plays again if it has room. */
    private void answerOffer(String kind) {
        boolean agrees = kind.equals("take-back") || (kind.equals("rematch") && host.makeRoomFor(this));
        api.post(id, "offers", Map.of("kind", kind, "step", agrees ? "accept" : "decline"));
    }

    private void move(RemoteGame game) {
        if (faults >= ATTEMPTS) {
            giveUp(game);
            return;
        }
        if (chosen == null || !chosen.after().equals(game.actions())) {
            try {
                String turn = engine.choose(
                        game.replay(catalogue), spent -> ThinkingTime.request(game.clock(), side, spent, settings));
                chosen = new Chosen(game.actions(), turn);
                faults = 0;
            } catch (EngineFault | InputException e) {
                faults++;
                report((e instanceof EngineFault ? "the engine " : "") + e.getMessage());
                return;
            }
        }
        api.post(
                id,
                "actions",
                Map.of("index", game.actions().size(), "action", chosen.turn(), "version", game.version()));
    }

    /** The opponent is not left to wait for a move that will never come. */
    private void giveUp(RemoteGame game) {
        api.post(id, game.canAbort() ? "abort" : "resign", Map.of());
        report("gave up, because the engine failed " + ATTEMPTS + " times at one turn");
        api.post(id, "chat", Map.of("text", APOLOGY));
    }

    private void finish(RemoteGame game) {
        RemoteGame.Outcome outcome = game.outcome();
        if (game.rematch() != null) {
            host.attend(new ServerApi.Awaiting(game.rematch(), side.opponent(), terms.clock()));
        } else if (outcome != null && begun) {
            String result = outcome.winner() == side ? "won" : "lost";
            report((outcome.winner() == null ? "no winner" : result) + " (" + outcome.reason() + ")");
        }
    }

    void report(String line) {
        host.report(api.pageOf(id) + ": " + line);
    }

    @Override
    public void close() {
        bell.close();
        engine.close();
    }
}
