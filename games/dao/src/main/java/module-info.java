import org.jspecify.annotations.NullMarked;

/** Dao Shi Xiang: its rules, notation and engine. */
@NullMarked
module org.igroteka.dao {
    requires transitive org.igroteka.core;
    requires org.igroteka.search;

    exports org.igroteka.dao;
}
