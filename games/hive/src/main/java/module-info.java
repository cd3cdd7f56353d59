import org.jspecify.annotations.NullMarked;

/** The rules, notation and engine of Hive. */
@NullMarked
module org.igroteka.hive {
    requires transitive org.igroteka.core;
    requires org.igroteka.search;

    exports org.igroteka.hive;
}
