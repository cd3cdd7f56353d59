package org.igroteka.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.igroteka.core.InputException;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Problem;

/**
 * Where routes are registered. Each gets the guards, the quotas and the metrics, and a {@link Problem} or an
 * {@link InputException} that it throws is sent as a problem document.
 */
public final class Api {
    private static final String ROUTE = "igroteka.route";

    private final RoutesConfig config;
    private final Sockets sockets;
    private final List<String> routes = new ArrayList<>();

    /** Answers a request. */
    @FunctionalInterface
    public interface Route {
        /** Returns a value to send as JSON, or a {@link Text}. */
        Object answer(Request request);
    }

    /** A reply that is not JSON. */
    public record Text(String contentType, String body) {
        /** The reply 204. */
        public static final Text NOTHING = new Text("text/plain", "");
    }

    Api(RoutesConfig config, Sockets sockets) {
        this.config = config;
        this.sockets = sockets;
    }

    public void get(String path, Route route) {
        add(HandlerType.GET, path, route);
        // Left to itself, Javalin answers HEAD with 200 and never asks the route.
        config.head(path, context -> reply(context, path, route));
    }

    public void post(String path, Route route) {
        add(HandlerType.POST, path, route);
    }

    public void put(String path, Route route) {
        add(HandlerType.PUT, path, route);
    }

    public void delete(String path, Route route) {
        add(HandlerType.DELETE, path, route);
    }

    /** A WebSocket route, which starts a conversation with each socket that opens. */
    public void socket(String path, Function<Socket, Socket.Conversation> opener) {
        routes.add("WS " + path);
        config.ws(path, ws -> sockets.serve(ws, opener));
    }

    private void add(HandlerType method, String path, Route route) {
        routes.add(method.name() + " " + path);
        config.addHttpHandler(method, path, context -> reply(context, path, route));
    }

    /** The method and path pattern that took a request. */
    static String routeOf(Context context) {
        return Objects.requireNonNullElse(context.attribute(ROUTE), "other");
    }

    private static void reply(Context context, String path, Route route) {
        context.attribute(ROUTE, context.method().name() + " " + path);
        send(context, route.answer(new Request(context)));
    }

    private static void send(Context context, Object answer) {
        Text text = answer instanceof Text given ? given : new Text("application/json", Json.write(answer));
        if (text.equals(Text.NOTHING)) {
            context.status(HttpStatus.NO_CONTENT);
        } else {
            context.contentType(text.contentType()).result(text.body().getBytes(StandardCharsets.UTF_8));
        }
    }

    List<String> routes() {
        return List.copyOf(routes);
    }
}
