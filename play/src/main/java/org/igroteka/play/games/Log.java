package org.igroteka.play.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's entries. Appending shares the old log, so it costs the same however long the game is. */
public final class Log {
    static final Log EMPTY = new Log(null, null);

    private final @Nullable Entry last;
    private final @Nullable Log earlier;

    private Log(@Nullable Entry last, @Nullable Log earlier) {
        this.last = last;
        this.earlier = earlier;
    }

    Log append(Entry entry) {
        return new Log(entry, this);
    }

    public int version() {
        return last == null ? 0 : last.version();
    }

    public Optional<Entry> last() {
        return Optional.ofNullable(last);
    }

    /** The entries newer than a version, oldest first. */
    public List<Entry> after(int version) {
        List<Entry> entries = new ArrayList<>();
        for (Log log = this; log != null && log.last != null && log.version() > version; log = log.earlier) {
            entries.add(log.last);
        }
        Collections.reverse(entries);
        return entries;
    }
}
