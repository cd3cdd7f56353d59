package org.igroteka.lab.selfplay;

import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;

/**
 * One searched position of a self-play game.
 *
 * @param result 1, 0.5 or 0; like the score, for the side to act
 */
public record Sample(Position position, Turn bestTurn, Score score, double result) {}
