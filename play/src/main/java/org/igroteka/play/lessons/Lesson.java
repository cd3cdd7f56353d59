package org.igroteka.play.lessons;

import java.util.List;
import java.util.Objects;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.jspecify.annotations.Nullable;

/**
 * A lesson as a game's {@code lessons.json} has it; {@code docs/learning.md} describes the fields.
 *
 * @param basic whether it is needed before a first game
 */
public record Lesson(String id, Words title, boolean basic, String ruleset, List<Step> steps) {
    /** A text in both languages. */
    public record Words(String en, String ru) {}

    /** One turn for the learner to make. */
    public record Step(
            @Nullable String position,
            @Nullable List<String> before,
            Words task,
            @Nullable List<String> focus,
            @Nullable Goal goal,
            String solution,
            @Nullable Words nudge,
            Words done) {}

    /** The game as the learner finds it at a step. One with no position goes on from the solution of the last. */
    GameRecord startOf(int index, Ruleset rules) {
        Step step = steps.get(index);
        GameRecord record = step.position() == null
                ? startOf(index - 1, rules).play(steps.get(index - 1).solution())
                : GameRecord.from(rules.parse(step.position()));
        for (String actions : Objects.requireNonNullElse(step.before(), List.<String>of())) {
            record = record.play(actions);
        }
        return record;
    }
}
