package org.igroteka.server.lobby;

import java.util.List;
import org.igroteka.play.WireType;

/** The open games that are under an hour old or whose host is present, the latest first. */
@WireType
public record Challenges(List<Challenge> challenges) {}
