package org.igroteka.server.push;

import org.igroteka.core.InputException;
import org.igroteka.play.WireType;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;

/** Asking for push messages, and for no more of them. */
public record PushRoutes(Subscriptions subscriptions, PushSender sender, Players players) implements RouteGroup {
    /** What a browser needs in order to subscribe. */
    @WireType
    public record PushKey(String publicKey) {}

    private record Endpoint(String endpoint) {}

    private record Status(boolean subscribed) {}

    @Override
    public void register(Api api) {
        api.get("/api/push", request -> new PushKey(sender.publicKey()));
        api.post("/api/push/subscribe", this::subscribe);
        api.post("/api/push/unsubscribe", this::unsubscribe);
    }

    private Status subscribe(Request request) {
        Player player = players.of(request.header(Players.HEADER));
        Subscription subscription = request.body(Subscription.class);
        if (!sender.sendsTo(subscription.endpoint())) {
            throw new InputException(
                    PushError.UNKNOWN_PUSH_SERVICE, "messages go only to the push services of known browsers");
        }
        subscription.keys().check();
        subscriptions.save(player, subscription);
        return new Status(true);
    }

    private Status unsubscribe(Request request) {
        String endpoint = request.body(Endpoint.class).endpoint();
        if (sender.sendsTo(endpoint)) {
            subscriptions.remove(endpoint);
        }
        return new Status(false);
    }
}
