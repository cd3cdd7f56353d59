package org.igroteka.protocols;

/** Threads that never keep the program alive, as one that is blocked on a pipe otherwise would. */
public final class Daemons {
    private Daemons() {}

    public static Thread create(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
