package org.igroteka.server.base;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.igroteka.core.spi.Quote;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.Holder;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.TimeControl;
import org.jspecify.annotations.Nullable;

/** JSON as requests, replies and stored games spell it: enums in kebab case, and no guessing at types. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.AUTO_DETECT_IS_GETTERS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .annotationIntrospector(AnnotationIntrospector.pair(new JacksonAnnotationIntrospector(), new SealedTypes()))
            // A record that unwraps a sealed type gives the `type` itself.
            .disable(SerializationFeature.FAIL_ON_UNWRAPPED_TYPE_IDENTIFIERS)
            .addMixIn(Setup.class, WithoutNulls.class)
            .addMixIn(Seat.class, WithoutNulls.class)
            .addMixIn(TimeControl.class, WithoutNulls.class)
            .addMixIn(Event.Join.class, WithoutNullHolder.class)
            .build();

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private interface WithoutNulls {}

    interface WithoutNullHolder {
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Holder holder();
    }

    private Json() {}

    /** The {@code type} of a record that belongs to a sealed interface. */
    public static String typeOf(Object value) {
        return SealedTypes.nameOf(value.getClass());
    }

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads what this program wrote. */
    public static <T> T read(String json, Class<T> type) {
        try {
            return MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads what a client sent. A refusal names the place and never quotes a value, which may hold a secret. */
    public static <T> T parse(byte[] json, Class<T> type) {
        try {
            T value = MAPPER.readerFor(type)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(json);
            if (value == null) {
                throw Refusal.BAD_REQUEST.because("the body must be a JSON object");
            }
            RequiredFields.check(MAPPER.readTree(json), type);
            return value;
        } catch (IOException e) {
            throw Refusal.BAD_REQUEST.because(describe(e));
        }
    }

    private static String describe(IOException e) {
        if (e instanceof JsonMappingException mapping && !(e.getCause() instanceof JsonParseException)) {
            String field = mapping.getPath().stream()
                    .map(step -> Objects.requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                    .collect(Collectors.joining("."));
            if (e instanceof UnrecognizedPropertyException) {
                return "there is no field " + Quote.of(field);
            }
            return field.isEmpty() ? "the body must be one JSON object" : Quote.of(field) + " cannot have that value";
        }
        if (e instanceof JsonProcessingException syntax && syntax.getLocation() != null) {
            return "the JSON is malformed at line %d, column %d"
                    .formatted(
                            syntax.getLocation().getLineNr(),
                            syntax.getLocation().getColumnNr());
        }
        return "the JSON is malformed";
    }
}
