package org.igroteka.dao.rules;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.RulesetId;
import org.igroteka.dao.board.Layout;
import org.igroteka.dao.board.Variant;
import org.igroteka.dao.board.Zone;
import org.jspecify.annotations.Nullable;

/** Dao with its options and zones chosen. */
public final class DaoRuleset implements Ruleset {
    public static final String GAME_ID = "dao";

    private static final String HELD_THROW = "held-throw";
    private static final String SINGLE_JUMP = "single-jump";
    private static final String COUNTRY = "country=";
    private static final String CAPITAL = "capital=";
    private static final String BALANCED = "balanced";
    /** The zones that {@code balanced} stands for. An id spells them out, so a record keeps its rules whatever the name means. */
    private static final List<String> BALANCED_ZONES = List.of(COUNTRY + "c4-k10", CAPITAL + "d5-j9");

    private static final String OPTIONS = "balanced, held-throw, single-jump, country=c3-k11 and capital=e5-i9";
    private static final String START = "GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/13/13/GG9GG/GG9GG";

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Game game;
    private final Variant variant;
    private final String id;

    private DaoRuleset(Game game, boolean heldThrow, boolean singleJump, Layout layout) {
        this.game = game;
        List<String> options = new ArrayList<>();
        if (heldThrow) {
            options.add(HELD_THROW);
        }
        if (singleJump) {
            options.add(SINGLE_JUMP);
        }
        options.addAll(zoneOptions(layout));
        this.id = RulesetId.join(GAME_ID, options);
        this.variant = new Variant(heldThrow, singleJump, layout, id.hashCode() * GOLDEN_RATIO);
    }

    public static DaoRuleset of(Game game, String id) {
        List<String> options = RulesetId.options(GAME_ID, id).stream()
                .flatMap(option -> option.equals(BALANCED) ? BALANCED_ZONES.stream() : Stream.of(option))
                .toList();
        for (String option : options) {
            if (!isZone(option) && !option.equals(HELD_THROW) && !option.equals(SINGLE_JUMP)) {
                throw RulesetId.unknownOption(GAME_ID, option, OPTIONS);
            }
        }
        Layout layout = Zones.layout(
                zone(options, COUNTRY, Layout.USUAL.country()), zone(options, CAPITAL, Layout.USUAL.capital()));
        return new DaoRuleset(game, options.contains(HELD_THROW), options.contains(SINGLE_JUMP), layout);
    }

    static boolean isZone(String option) {
        return option.startsWith(COUNTRY) || option.startsWith(CAPITAL);
    }

    /** The options that state a layout: none for a zone that is the usual one. */
    static List<String> zoneOptions(Layout layout) {
        List<String> options = new ArrayList<>();
        if (!layout.country().equals(Layout.USUAL.country())) {
            options.add(COUNTRY + layout.country());
        }
        if (!layout.capital().equals(Layout.USUAL.capital())) {
            options.add(CAPITAL + layout.capital());
        }
        return options;
    }

    /** These rules with the zones that a position string states, which must not contradict their own. */
    DaoRuleset withZones(List<String> zones) {
        List<String> options = new ArrayList<>(RulesetId.options(GAME_ID, id));
        options.addAll(zones);
        return zones.isEmpty() ? this : of(game, RulesetId.join(GAME_ID, options));
    }

    private static Zone zone(List<String> options, String prefix, Zone usual) {
        Set<Zone> given = options.stream()
                .filter(option -> option.startsWith(prefix))
                .map(option -> Zones.parse(option.substring(prefix.length())))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (given.size() > 1) {
            throw Refusal.UNKNOWN_RULESET.because(prefix + " is given twice, as "
                    + given.stream().map(Zone::toString).collect(Collectors.joining(" and as ")));
        }
        return given.isEmpty() ? usual : given.iterator().next();
    }

    Variant variant() {
        return variant;
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public DaoPosition start() {
        return DaoPosition.of(this, PositionReader.setUp(this, START, false, 1));
    }

    @Override
    public DaoPosition parse(String text) {
        return PositionReader.read(this, text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DaoRuleset that && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
