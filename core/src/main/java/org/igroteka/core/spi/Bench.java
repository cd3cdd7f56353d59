package org.igroteka.core.spi;

import java.util.List;

/** The fixed search of {@code igroteka bench}: middle-game position strings that suit every sample ruleset. */
public record Bench(List<String> positions, int depth) {}
