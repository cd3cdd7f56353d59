package org.igroteka.server.lobby;

import java.util.List;

/** The open games that are under an hour old or whose host is present, the latest first. */
public record Challenges(List<Challenge> challenges) {}
