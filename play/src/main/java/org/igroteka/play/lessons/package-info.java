/** Lessons: their steps, and whether a learner's turn does what a step asks. */
package org.igroteka.play.lessons;
