package org.igroteka.app.bot;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.igroteka.core.Game;

/**
 * How a bot is run.
 *
 * @param server a scheme and a host, with no path
 * @param games those that it plays
 * @param moveTime for a turn in correspondence or with no clock
 * @param concurrency how many games on a live clock it agrees to play at once
 * @param tournaments the ids of those to enter
 */
public record BotSettings(
        URI server, BotEngine engine, List<Game> games, Duration moveTime, int concurrency, List<String> tournaments) {}
