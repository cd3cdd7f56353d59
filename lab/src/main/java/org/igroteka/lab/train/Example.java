package org.igroteka.lab.train;

/**
 * A position as a learner takes it.
 *
 * @param chance the chance of winning that the evaluation should give the side to act
 */
record Example<F>(F features, float chance) {}
