package org.igroteka.server.game;

/** What each side starts with, and gains with each turn. */
public record TimeControl(int initialSeconds, int incrementSeconds) {}
