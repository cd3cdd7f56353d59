package org.igroteka.play.tournaments.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.igroteka.core.Side;
import org.igroteka.play.tournaments.BoardResult;
import org.jspecify.annotations.Nullable;

/** The standings and the cross table for a spreadsheet. Where a comma marks decimals, a semicolon parts the cells. */
public enum StandingsCsv {
    COMMA(",", '.'),
    SEMICOLON(";", ',');

    /** Without it, Excel reads the file in a local encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final String MONTHS = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
            + "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|янв(арь)?|фев(раль)?|март?|апр(ель)?|май|июнь?|июль?"
            + "|авг(уст)?|сен(тябрь)?|окт(ябрь)?|ноя(брь)?|дек(абрь)?";
    /** What a spreadsheet could take for a formula, a number, a truth value or a date. */
    private static final Pattern NOT_PLAINLY_TEXT =
            Pattern.compile("(?iu)\\P{L}.*|true|false|истина|ложь|(" + MONTHS + ")[-./, 0-9]+");

    private final String separator;
    private final char decimalMark;

    StandingsCsv(String separator, char decimalMark) {
        this.separator = separator;
        this.decimalMark = decimalMark;
    }

    /** The name comes first in its line, where its quotes hold whichever separator the spreadsheet expects. */
    public String write(TournamentView tournament) {
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
        List<String> head =
                new ArrayList<>(List.of("Name", "Rank", "No", "Kind", "Points", "Buchholz", "Sonneborn-Berger"));
        IntStream.rangeClosed(1, tournament.rounds().size()).forEach(round -> head.add("Round " + round));
        csv.append(String.join(separator, head)).append("\r\n");
        List<Map<Integer, String>> rounds =
                tournament.rounds().stream().map(StandingsCsv::games).toList();
        for (Standing line : tournament.standings()) {
            List<String> cells = new ArrayList<>(List.of(
                    text(line.name()),
                    String.valueOf(line.rank()),
                    String.valueOf(line.id()),
                    line.kind().name().toLowerCase(Locale.ROOT),
                    number(line.points()),
                    number(line.buchholz()),
                    number(line.sonnebornBerger())));
            rounds.forEach(round -> cells.add(round.getOrDefault(line.id(), "")));
            csv.append(String.join(separator, cells)).append("\r\n");
        }
        return csv.toString();
    }

    /** Each player's games of a round, as the opponent's number, the side and the result: {@code 7w1 7b½}. */
    private static Map<Integer, String> games(List<TournamentView.Pairing> round) {
        Map<Integer, String> cells = new HashMap<>();
        for (TournamentView.Pairing pairing : round) {
            Integer second = pairing.secondId();
            if (second == null) {
                cells.put(pairing.firstId(), "bye");
            } else {
                String asFirst = second + "w" + mark(pairing.result(), Side.FIRST);
                String asSecond = pairing.firstId() + "b" + mark(pairing.result(), Side.SECOND);
                cells.merge(pairing.firstId(), asFirst, (one, other) -> one + " " + other);
                cells.merge(second, asSecond, (one, other) -> one + " " + other);
            }
        }
        return cells;
    }

    private static String mark(@Nullable BoardResult result, Side side) {
        if (result == null) {
            return "*";
        }
        if (result == BoardResult.DRAW) {
            return "½";
        }
        boolean won = result.points(side) > 0;
        if (result.isForfeit()) {
            return won ? "+" : "-";
        }
        return won ? "1" : "0";
    }

    private String number(double value) {
        return String.valueOf(value).replaceFirst("\\.0$", "").replace('.', decimalMark);
    }

    private static String text(String name) {
        return '"' + (NOT_PLAINLY_TEXT.matcher(name).matches() ? "'" : "") + name.replace("\"", "\"\"") + '"';
    }
}
