package org.igroteka.play.games;

/**
 * An event in its place in the log.
 *
 * @param at the time of day
 * @param uptime the time that clocks run on, or 0 in a game without them
 */
public record Entry(int version, long at, long uptime, Event event) {}
