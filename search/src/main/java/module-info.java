import org.jspecify.annotations.NullMarked;

/** What every Igroteka engine shares. Only the games may use it. */
@NullMarked
module org.igroteka.search {
    requires org.igroteka.core;
    requires static teavm.interop;

    exports org.igroteka.search to
            org.igroteka.hive,
            org.igroteka.dao,
            org.igroteka.vasarely;
    exports org.igroteka.search.model to
            org.igroteka.hive,
            org.igroteka.dao,
            org.igroteka.vasarely;
    exports org.igroteka.search.network to
            org.igroteka.hive,
            org.igroteka.dao,
            org.igroteka.vasarely;
}
