package org.igroteka.server;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Draws every documented status from the tournaments' routes, for {@link OpenApiTest}. */
final class TournamentStatuses {
    private static final String ALL = "/api/tournaments";

    private final Set<String> seen = new TreeSet<>();

    private TournamentStatuses() {}

    static Set<String> given(Client nobody) {
        TournamentStatuses calls = new TournamentStatuses();
        calls.callAll(nobody, nobody.as("t".repeat(22)), nobody.signUp("organiser"));
        return calls.seen;
    }

    private void callAll(Client nobody, Client guest, Client organiser) {
        Map<String, Object> cup = Map.of("name", "Cup", "ruleset", "hive", "system", "swiss", "rounds", 1);
        call(nobody, "POST", ALL, cup);
        call(guest, "POST", ALL, cup);
        call(organiser, "POST", ALL, Map.of("name", "Cup", "ruleset", "hive", "system", "swiss"));
        String path =
                ALL + "/" + call(organiser, "POST", ALL, cup).ok().get("id").asText();
        call(
                organiser,
                "DELETE",
                ALL + "/" + organiser.post(ALL, cup).ok().get("id").asText(),
                null);
        call(nobody, "GET", ALL, null);

        List<Map.Entry<String, Map<String, Object>>> steps = List.of(
                Map.entry("/join", Map.of()),
                Map.entry("/withdraw", Map.of()),
                Map.entry("/entries", Map.of("open", true)),
                Map.entry("/names", Map.of("names", List.of(""))),
                Map.entry("/names", Map.of("names", List.of("A", "B"))),
                Map.entry("/names", Map.of("names", List.of("A"))),
                Map.entry("/rounds", Map.of()),
                Map.entry("/rounds", Map.of()),
                Map.entry("/join", Map.of()),
                Map.entry("/presence", Map.of("id", 2, "presence", "withdrawn")),
                Map.entry("/presence", Map.of("id", 2, "presence", "active")),
                Map.entry("/no-shows", Map.of("round", 1)),
                Map.entry("/end", Map.of()),
                Map.entry("/results", Map.of("round", 1, "board", 1, "result", "draw")),
                Map.entry("/results", Map.of("round", 1, "board", 1, "result", "first-wins")),
                Map.entry("/end", Map.of()));
        for (Map.Entry<String, Map<String, Object>> step : steps) {
            call(nobody, "POST", path + step.getKey(), step.getValue());
            call(guest, "POST", path + step.getKey(), step.getValue());
            call(organiser, "POST", ALL + "/none" + step.getKey(), step.getValue());
            call(organiser, "POST", path + step.getKey(), step.getValue());
        }
        for (String one : List.of(path, ALL + "/none")) {
            List.of("", "/standings", "/record", "/record?round=2")
                    .forEach(tail -> call(nobody, "GET", one + tail, null));
            call(guest, "DELETE", one, null);
            call(organiser, "DELETE", one, null);
        }
    }

    private Reply call(Client caller, String method, String path, Object body) {
        Reply reply = caller.send(method, path, body);
        seen.add(method + " " + Contract.template(path).orElseThrow() + " " + reply.status());
        return reply;
    }
}
