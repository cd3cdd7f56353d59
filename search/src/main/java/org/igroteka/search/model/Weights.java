package org.igroteka.search.model;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Named tables of integer weights, kept as text: each name is followed by its numbers on any number of lines, and
 * {@code #} starts a comment.
 */
public final class Weights {
    private static final Pattern TOKEN = Pattern.compile("#.*|\\S+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

    private final String text;
    private final List<MatchResult> numbers = new ArrayList<>();
    private final Map<String, Integer> offsets = new HashMap<>();
    private final Map<String, Integer> sizes = new HashMap<>();

    public Weights(byte[] file) {
        text = new String(file, StandardCharsets.UTF_8);
        String name = "";
        for (Matcher tokens = TOKEN.matcher(text); tokens.find(); ) {
            MatchResult token = tokens.toMatchResult();
            if (NUMBER.matcher(token.group()).matches()) {
                numbers.add(token);
                sizes.merge(name, 1, Integer::sum);
            } else if (!token.group().startsWith("#")) {
                name = token.group();
                if (offsets.put(name, numbers.size()) != null) {
                    throw new IllegalArgumentException("the weights name " + name + " twice");
                }
            }
        }
    }

    /** Every weight, in the order of the file. */
    public int[] values() {
        return numbers.stream()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }

    /** Where a table, which must have this size, begins in {@link #values()}. */
    public int offset(String name, int size) {
        Integer offset = offsets.get(name);
        int found = sizes.getOrDefault(name, 0);
        if (offset == null || found != size) {
            throw new IllegalArgumentException("the weights need " + size + " numbers for " + name + ", not " + found);
        }
        return offset;
    }

    /** The same file, with its comments and columns, holding other values. */
    public String textWith(int[] values) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < values.length; i++) {
            MatchResult old = numbers.get(i);
            String gap = text.substring(copied, old.start());
            String number = Integer.toString(values[i]);
            int growth = number.length() - old.group().length();
            int kept = gap.length();
            while (growth > 0 && gap.startsWith("  ", kept - 2)) {
                kept--;
                growth--;
            }
            result.append(gap, 0, kept).append(" ".repeat(Math.max(0, -growth))).append(number);
            copied = old.end();
        }
        return result.append(text, copied, text.length()).toString();
    }
}
