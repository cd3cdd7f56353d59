package org.igroteka.core.spi;

import org.jspecify.annotations.Nullable;

/**
 * An action as a board shows it. Each game names its own cells, without spaces.
 *
 * @param from null when the piece is nowhere, as for a landing or a pass
 * @param to null when it goes nowhere, as for a throw into the air or a pass
 * @param via the cells between the two, joined by spaces
 */
public record Move(
        String action, @Nullable String from, @Nullable String to, String via) {}
