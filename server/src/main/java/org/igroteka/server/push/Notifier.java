package org.igroteka.server.push;

import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.igroteka.play.games.Awaited;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.games.view.Player;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.base.Threads;
import org.igroteka.server.games.AccountNames;
import org.igroteka.server.games.GameService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells a player's browsers of a challenge or of a turn in correspondence, on threads that no request waits for. */
public final class Notifier implements GameService.AwaitListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Notifier.class);
    private static final int SENDERS = 4;
    private static final int MAX_WAITING = 10_000;

    private final Subscriptions subscriptions;
    private final PushSender sender;
    private final AccountNames names;
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            SENDERS,
            SENDERS,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MAX_WAITING),
            Threads.named("push"),
            (task, pool) -> LOG.warn("A push message was dropped: too many are waiting, or the server is stopping"));

    public Notifier(Subscriptions subscriptions, PushSender sender, AccountNames names) {
        this.subscriptions = subscriptions;
        this.sender = sender;
        this.names = names;
    }

    @Override
    public void awaits(StoredGame game, String keyHash, Awaited.Reason reason) {
        TimeControl clock = game.setup().clock();
        boolean challenge = reason == Awaited.Reason.CHALLENGED;
        if (challenge || (reason == Awaited.Reason.YOUR_TURN && clock != null && clock.daysPerTurn() != null)) {
            threads.execute(() -> Scheduler.attempt("sending a push message", () -> tell(game, keyHash, challenge)));
        }
    }

    private void tell(StoredGame game, String keyHash, boolean challenge) {
        List<Subscription> browsers = subscriptions.of(keyHash);
        if (browsers.isEmpty()) {
            return;
        }
        Seat seat =
                challenge ? game.setup().host() : game.seats().get(game.mover().opponent());
        Player opponent = names.inGames(List.of(game)).of(seat.keyHash(), seat.name());
        try {
            for (Subscription browser : browsers) {
                if (!sender.send(browser, PushMessage.of(browser.language(), game.id(), challenge, opponent))) {
                    subscriptions.remove(browser.endpoint());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        Threads.finish(threads);
        threads.shutdownNow();
    }
}
