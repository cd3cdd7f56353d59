package org.igroteka.play.games;

/** What each side starts with, and gains with each turn. */
public record TimeControl(int initialSeconds, int incrementSeconds) {}
