package org.igroteka.core.dialect;

/** One way of writing a game down. */
public interface RecordFormat {
    /** Whether a record begins at the text's next character, which is not a space. Consumes nothing. */
    boolean startsAt(RecordText text);

    /**
     * Reads the record that begins here. A broken one is consumed whole too, so that the next can be read.
     *
     * @throws FormatException if it is too broken to have a start
     */
    Transcript read(RecordText text);

    /** Whether a record is one line, so that any other line among such records is probably a broken one. */
    default boolean isOneLine() {
        return false;
    }
}
