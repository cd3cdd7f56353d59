package org.igroteka.lab.train;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Examples on disk, dealt at random among files that each fit in memory. Shuffling the files, and each file as it is
 * loaded, then shuffles the whole.
 */
final class Shards implements AutoCloseable {
    private static final int PENDING_CHARS = 1 << 15;

    private final List<Path> files = new ArrayList<>();
    private final List<CharBuffer> pending = new ArrayList<>();
    private final Random dealer = new Random(0);
    private long size;

    /** The files are named by adding a number to this path. Any that a killed run left are emptied. */
    Shards(Path stem, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            files.add(Files.write(Path.of(stem + "-" + i + ".shard"), new byte[0]));
            pending.add(CharBuffer.allocate(PENDING_CHARS));
        }
    }

    void add(Example example) throws IOException {
        int shard = dealer.nextInt(files.size());
        if (pending.get(shard).remaining() < example.chars()) {
            flush(shard);
        }
        example.putInto(pending.get(shard));
        size++;
    }

    private void flush(int shard) throws IOException {
        CharBuffer chars = pending.get(shard).flip();
        ByteBuffer bytes = ByteBuffer.allocate(chars.remaining() * Character.BYTES);
        bytes.asCharBuffer().put(chars);
        Files.write(files.get(shard), bytes.array(), StandardOpenOption.APPEND);
        chars.clear();
    }

    long size() {
        return size;
    }

    int count() {
        return files.size();
    }

    List<Example> load(int shard) throws IOException {
        flush(shard);
        CharBuffer chars = ByteBuffer.wrap(Files.readAllBytes(files.get(shard))).asCharBuffer();
        List<Example> examples = new ArrayList<>();
        while (chars.hasRemaining()) {
            examples.add(Example.next(chars));
        }
        return examples;
    }

    @Override
    public void close() throws IOException {
        for (Path file : files) {
            Files.deleteIfExists(file);
        }
    }
}
