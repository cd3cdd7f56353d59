package org.igroteka.hive.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.Outcome;
import org.igroteka.core.dialect.FormatException;
import org.igroteka.core.dialect.RecordDates;
import org.igroteka.core.spi.Quote;
import org.igroteka.hive.record.SgfNodes.Property;
import org.igroteka.hive.rules.HiveRuleset;

/** What a boardspace.net record says besides its moves. Its players are numbered 0 and 1. */
record SgfHeader(List<Property> properties) {
    private static final String HIVE = "27";
    private static final Pattern VARIANT = Pattern.compile("hive(?:-([mlp]{1,3}))?");
    private static final Pattern PLAYER = Pattern.compile("id\\s+\"?(.*?)\"?", Pattern.CASE_INSENSITIVE);

    /** The pieces in the game, if the record says. Refuses any game but Hive as we play it. */
    Optional<HiveRuleset> pieces(HiveRuleset base) {
        Optional<Property> setUp = find("SU");
        if (setUp.isEmpty()) {
            find("GM").filter(game -> !game.value().strip().equals(HIVE)).ifPresent(game -> {
                throw otherGame("SGF game " + Quote.of(game.value()) + " is not Hive", game);
            });
            return Optional.empty();
        }
        String name = setUp.get().value().strip().split("\\s", 2)[0].toLowerCase(Locale.ROOT);
        Matcher variant = VARIANT.matcher(name);
        if (!variant.matches()) {
            String swap = name.startsWith("hive-pie") ? " (Hive with the swap rule)" : "";
            throw otherGame(Quote.of(name) + swap + " is a game that Igroteka does not play", setUp.get());
        }
        return Optional.of(base.withExpansions(variant.group(1) == null ? "" : variant.group(1)));
    }

    private static FormatException otherGame(String cause, Property property) {
        return new FormatException(CommonError.UNKNOWN_GAME, cause, property.line());
    }

    Map<String, String> tags(int firstPlayer) {
        Map<String, String> tags = new LinkedHashMap<>();
        value("EV").or(() -> value("GN")).ifPresent(event -> tags.put("Event", event));
        value("PC").ifPresent(site -> tags.put("Site", site));
        value("DT").ifPresent(date -> tags.put("Date", RecordDates.standard(date)));
        value("RO").ifPresent(round -> tags.put("Round", round));
        player(firstPlayer).ifPresent(name -> tags.put("White", name));
        player(1 - firstPlayer).ifPresent(name -> tags.put("Black", name));
        return tags;
    }

    Optional<Property> resultProse() {
        return find("RE");
    }

    /** The result in {@code RE}, if it is understood. */
    Optional<Outcome> result(int firstPlayer, boolean endsLikeDraw) {
        String white = player(firstPlayer).orElse("White");
        String black = player(1 - firstPlayer).orElse("Black");
        return value("RE").flatMap(prose -> new SgfResult(prose, white, black).outcome(endsLikeDraw));
    }

    private Optional<String> player(int number) {
        return properties.stream()
                .filter(property -> property.name().equals("P" + number))
                .map(property -> PLAYER.matcher(property.value().strip()))
                .filter(Matcher::matches)
                .map(id -> id.group(1))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .or(() -> value(number == 0 ? "PW" : "PB"));
    }

    private Optional<String> value(String name) {
        return find(name).map(property -> property.value().strip());
    }

    private Optional<Property> find(String name) {
        return properties.stream()
                .filter(property ->
                        property.name().equals(name) && !property.value().isBlank())
                .findFirst();
    }
}
