package org.igroteka.search.model;

import java.util.List;

/** A game whose evaluation {@code igroteka lab train} can fit to self-play. */
public interface Trainable {
    /** The parts of the evaluation, the one that is trained by default first. */
    List<Model> models();
}
