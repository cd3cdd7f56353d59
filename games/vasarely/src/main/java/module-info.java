import org.jspecify.annotations.NullMarked;

/** Vasarely Chess: its rules, notation and engine. */
@NullMarked
module org.igroteka.vasarely {
    requires transitive org.igroteka.core;
    requires org.igroteka.search;

    exports org.igroteka.vasarely;
}
