package org.igroteka.server.http;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.spi.Quote;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Refusal;
import org.jspecify.annotations.Nullable;

/** A request that has passed the guards. Each method refuses what it cannot read. */
public final class Request {
    public static final int MAX_BODY_BYTES = 256 * 1024;

    private static final int ACTIONS_A_REQUEST = 50;
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+)");
    private static final Pattern JSON_TYPE = Pattern.compile("(?i)application/json\\s*(;.*)?");

    private final Context context;

    Request(Context context) {
        this.context = context;
    }

    /** Whom the quotas charge. */
    public String client() {
        return Objects.requireNonNull(context.attribute(Guards.CLIENT));
    }

    /** The token in the Authorization header, if there is one. */
    public @Nullable String bearerToken() {
        Matcher bearer = BEARER.matcher(Objects.requireNonNullElse(header("Authorization"), ""));
        return bearer.matches() ? bearer.group(1) : null;
    }

    /** A header's value, or null if it is absent or blank. */
    public @Nullable String header(String name) {
        String value = context.header(name);
        return value == null || value.isBlank() ? null : value;
    }

    public String path(String parameter) {
        return context.pathParam(parameter);
    }

    public @Nullable String query(String parameter) {
        return context.queryParam(parameter);
    }

    /** A query parameter that is a whole number from 0 up, if it is given. */
    public @Nullable Integer count(String parameter) {
        return count(parameter, query(parameter));
    }

    static @Nullable Integer count(String parameter, @Nullable String text) {
        if (text != null && !text.matches("[0-9]{1,9}")) {
            throw Refusal.BAD_REQUEST.because("'" + parameter + "' must be a whole number, not " + Quote.of(text));
        }
        return text == null ? null : Integer.valueOf(text);
    }

    /** The port that the request came to. */
    public int port() {
        return context.req().getLocalPort();
    }

    /** The JSON body, which must have every component of the record that is not nullable. */
    public <T> T body(Class<T> type) {
        return body(type, MAX_BODY_BYTES);
    }

    public <T> T body(Class<T> type, int maxBytes) {
        requireJson();
        return Json.parse(guards().uploads().read(client(), context.req(), maxBytes), type);
    }

    /** Another site's form can post plain text here without asking, but not JSON. */
    private void requireJson() {
        if (!JSON_TYPE
                .matcher(Objects.requireNonNullElse(header("Content-Type"), ""))
                .matches()) {
            throw Refusal.NOT_JSON.because("send JSON, with 'Content-Type: application/json'");
        }
    }

    /** Counts going through a long game as several requests, so that the limit on their rate also limits their work. */
    public void chargeForActions(int actions) {
        guards().countExtra(client(), actions / ACTIONS_A_REQUEST);
    }

    HttpServletRequest servlet() {
        return context.req();
    }

    private Guards guards() {
        return Objects.requireNonNull(context.attribute(Guards.GUARDS));
    }

    public void replyCreated(String location) {
        context.status(HttpStatus.CREATED).header("Location", location);
    }

    public void replyHeader(String name, String value) {
        context.header(name, value);
    }
}
