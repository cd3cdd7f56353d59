package org.igroteka.search.model;

import java.util.List;

/**
 * The settings of self-play and training that suit a game.
 *
 * @param rulesets played in turn; the gate plays the first
 * @param maxTurns the length at which a game counts as drawn
 * @param resultShare the game result's share of the target
 * @param lambda the λ of TD(λ)
 * @param rate a factor on the learning rate
 * @param decay how hard each step pulls the weights back
 * @param memory where to: 1 is their start, and 0 is nothing
 */
public record Recipe(
        List<String> rulesets,
        int randomTurns,
        int maxTurns,
        int epochs,
        double resultShare,
        double lambda,
        double rate,
        double decay,
        double memory) {}
