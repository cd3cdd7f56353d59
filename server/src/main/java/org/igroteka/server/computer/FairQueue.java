package org.igroteka.server.computer;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;

/**
 * A bounded queue that serves next the client who has had the least time lately, so that one client's many or long
 * items delay another's by one item at most.
 */
final class FairQueue<T> {
    private final int capacity;
    private final int capacityPerClient;
    private final Map<String, Account<T>> accounts = new LinkedHashMap<>();
    private int admitted;
    private int waiting;
    /** The time used by the client served last. A newcomer starts here, and so cannot live off a long absence. */
    private long floor;

    private boolean closed;

    private static final class Account<T> {
        final Queue<T> waiting = new ArrayDeque<>();
        int admitted;
        long used;

        Account(long used) {
            this.used = used;
        }
    }

    FairQueue(int capacity, int capacityPerClient) {
        this.capacity = capacity;
        this.capacityPerClient = capacityPerClient;
    }

    /** Adds an item if there is room. It keeps its room until it is {@link #finish finished} or removed. */
    synchronized boolean offer(String client, T item) {
        Account<T> account = accounts.get(client);
        if (closed || admitted >= capacity || (account != null && account.admitted >= capacityPerClient)) {
            return false;
        }
        account = accounts.computeIfAbsent(client, newcomer -> new Account<>(floor));
        account.admitted++;
        admitted++;
        account.waiting.add(item);
        waiting++;
        notifyAll();
        return true;
    }

    /** Waits for the next item, or returns nothing once the queue is closed and empty. */
    synchronized Optional<T> take() throws InterruptedException {
        while (waiting == 0) {
            if (closed) {
                return Optional.empty();
            }
            wait();
        }
        Account<T> next = accounts.values().stream()
                .filter(account -> !account.waiting.isEmpty())
                .min(Comparator.comparingLong(account -> account.used))
                .orElseThrow();
        floor = Math.max(floor, next.used);
        waiting--;
        return Optional.of(next.waiting.remove());
    }

    /** Charges for a taken item, and frees its room. */
    synchronized void finish(String client, long used) {
        Account<T> account = Objects.requireNonNull(accounts.get(client));
        account.used += used;
        admitted--;
        if (--account.admitted == 0) {
            accounts.remove(client);
        }
    }

    /** Drops an item if it is still waiting. */
    synchronized void remove(String client, T item) {
        Account<T> account = accounts.get(client);
        if (account != null && account.waiting.remove(item)) {
            waiting--;
            finish(client, 0);
        }
    }

    /** The items that wait, and those that are taken and not finished. */
    synchronized int admitted() {
        return admitted;
    }

    synchronized int waiting() {
        return waiting;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
