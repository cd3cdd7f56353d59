import org.jspecify.annotations.NullMarked;

/** What every Igroteka game is: rules, positions, records and engines. */
@NullMarked
module org.igroteka.core {
    requires static transitive org.jspecify;

    exports org.igroteka.core;
    exports org.igroteka.core.engine;
    exports org.igroteka.core.record;
    exports org.igroteka.core.dialect to
            org.igroteka.hive,
            org.igroteka.dao,
            org.igroteka.vasarely;
    exports org.igroteka.core.spi to
            org.igroteka.search,
            org.igroteka.hive,
            org.igroteka.dao,
            org.igroteka.vasarely;
}
