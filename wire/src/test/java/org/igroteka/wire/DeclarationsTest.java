package org.igroteka.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
    private record Flat(
            @JsonUnwrapped Samples.Board board,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String note) {}

    private record Dated(Instant when) {}

    @Test
    void declaresARecordAndAllThatItMentions() {
        assertThat(declared(Samples.Everything.class))
                .contains(
                        """
                        export interface SamplesEverything {
                          text: string;
                          flag: boolean;
                          millis: number;
                          share: number;
                          count: number | null;
                          shapes: (SamplesShape | null)[];
                          colours: SamplesColour[];
                          clocks: Record<string, SamplesPair<number>>;
                          seen: Partial<Record<SamplesColour, boolean>>;
                          shelf: SamplesShelf<SamplesColour>;
                        }
                        """,
                        "export type SamplesColour = 'red' | 'pale-green';",
                        "export type SamplesShape = SamplesShapePoint | SamplesShapeRoundedBox;",
                        "export interface SamplesShapeRoundedBox {\n  type: 'rounded-box';\n",
                        "export interface SamplesShelf<T> {\n  rows: SamplesPair<T[]>;\n}");
    }

    @Test
    void followsTheServersAnnotations() {
        assertThat(declared(Flat.class)).contains("Flat = SamplesBoard & {\n  note?: string;\n};", "pieces: unknown;");
    }

    @Test
    void namesAComponentThatCannotTravel() {
        assertThatThrownBy(() -> declared(Dated.class)).hasMessageContaining("Dated.when: java.time.Instant cannot");
    }

    private static String declared(Class<?> type) {
        Declarations declarations = new Declarations();
        declarations.declare(type);
        return declarations.text();
    }
}
