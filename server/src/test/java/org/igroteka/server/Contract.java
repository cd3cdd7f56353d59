package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.ErrorCode;
import org.igroteka.server.accounts.AccountError;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Refusal;

/** The OpenAPI document, as a check on requests and replies. */
final class Contract {
    static final JsonNode DOCUMENT = load();

    /** The refusals that any route may give, which the document lists under {@code default}. */
    private static final Set<String> COMMON = Stream.<ErrorCode>of(
                    AccountError.TOO_MANY_GUESSES,
                    AccountError.BANNED,
                    AccountError.REGISTRATION_CLOSED,
                    Refusal.BAD_REQUEST,
                    Refusal.SESSION_ENDED,
                    Refusal.FOREIGN_HOST,
                    Refusal.FOREIGN_ORIGIN,
                    Refusal.TOO_LARGE,
                    Refusal.NOT_JSON,
                    Refusal.RATE_LIMITED,
                    Refusal.ENGINE_BUSY,
                    Refusal.DAMAGED_GAME,
                    Refusal.NOT_LOCAL,
                    Refusal.UNAVAILABLE)
            .map(ErrorCode::code)
            .collect(Collectors.toSet());

    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private Contract() {}

    private static JsonNode load() {
        try (InputStream in = Contract.class.getResourceAsStream("/openapi.yaml")) {
            return new YAMLMapper().readTree(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The documented path that a request's path fills in, if there is one. */
    static Optional<String> template(String path) {
        String bare = path.replaceFirst("\\?.*", "");
        return DOCUMENT.get("paths")
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(template -> bare.matches(template.replaceAll("\\{\\w+}", "[^/]+")))
                .findFirst();
    }

    static void check(String method, String path, String body, Reply reply) {
        JsonNode operation =
                DOCUMENT.get("paths").path(template(path).orElse("")).path(method.toLowerCase(Locale.ROOT));
        if (operation.isMissingNode()) {
            return;
        }
        boolean common = reply.status() >= 400
                && COMMON.contains(reply.json().path("code").asText());
        JsonNode response = operation.get("responses").path(common ? "default" : String.valueOf(reply.status()));
        JsonNode resolved =
                response.has("$ref") ? DOCUMENT.at(response.get("$ref").asText().substring(1)) : response;
        if (reply.status() == 204) {
            assertThat(resolved.isObject())
                    .as("%s %s is documented to give 204", method, path)
                    .isTrue();
            return;
        }
        String type = reply.header("Content-Type").replaceFirst(";.*", "");
        JsonNode schema = resolved.path("content").path(type).path("schema");
        assertThat(schema.isObject())
                .as("%s %s is documented to give %s %s: %s", method, path, reply.status(), type, reply.text())
                .isTrue();
        if (type.endsWith("json")) {
            requireValid(schema, reply.json());
        }
        if (body != null && reply.status() < 300) {
            requireValid(
                    operation.at("/requestBody/content/application~1json/schema"), Json.read(body, JsonNode.class));
        }
    }

    static void checkMessage(JsonNode message) {
        requireValid(DOCUMENT.at("/paths/~1api~1games~1{id}~1events/get/x-server-message"), message);
    }

    private static void requireValid(JsonNode schema, JsonNode value) {
        assertThat(SCHEMAS.computeIfAbsent(schema, Contract::compile).validate(value))
                .as(value::toString)
                .isEmpty();
    }

    private static Schema compile(JsonNode schema) {
        ObjectNode root = schema.deepCopy();
        root.putObject("$defs").setAll(DOCUMENT.at("/components/schemas").<ObjectNode>deepCopy());
        forbidUndocumentedFields(root);
        return REGISTRY.getSchema(root.toString().replace("#/components/schemas/", "#/$defs/"));
    }

    /** The document leaves room for later fields. Today's server may send none that it does not describe. */
    private static void forbidUndocumentedFields(JsonNode node) {
        if (node.isArray()) {
            node.forEach(Contract::forbidUndocumentedFields);
        }
        node.propertyStream()
                .filter(field -> !field.getKey().equals("allOf"))
                .forEach(field -> forbidUndocumentedFields(field.getValue()));
        if (node.has("$ref")) {
            ((ObjectNode) node).put("unevaluatedProperties", false);
        }
    }
}
