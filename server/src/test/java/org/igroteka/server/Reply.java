package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpHeaders;
import org.igroteka.server.base.Json;

/** What the server answered. */
public record Reply(int status, HttpHeaders headers, String text) {
    public JsonNode json() {
        return Json.read(text, JsonNode.class);
    }

    /** The JSON of a reply that must be a success. */
    public JsonNode ok() {
        assertThat(status).as(text).isBetween(200, 201);
        return json();
    }

    /** The status and, of a problem, the code: {@code 200} or {@code 409 stale}. */
    public String verdict() {
        return status < 400
                ? String.valueOf(status)
                : status + " " + json().path("code").asText();
    }

    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }
}
