package org.igroteka.protocols.client;

import java.time.Duration;
import java.util.Optional;
import org.igroteka.core.engine.Limits;

/**
 * What an engine is allowed for one turn.
 *
 * @param limits the depth, nodes, time and own clock that it is told
 * @param opponentTime what the other side has left, when there is a clock
 * @param timeout how long to wait for the answer
 */
public record MoveRequest(Limits limits, Optional<Duration> opponentTime, Duration timeout) {}
