package org.igroteka.search.network;

/**
 * Chooses between the twins. Vector code needs the incubator module, and until the JVM has compiled it is so slow that a
 * first move would overrun its time. So the scalar twin serves while another thread exercises it.
 */
final class BestKernels {
    /** Several times what the JVM waits for before it compiles a method fully. */
    private static final int WARMING_CALLS = 50_000;

    private static final int WARMING_CHANGES = 8;

    private static final Kernels SCALAR = new ScalarKernels();

    /** The one that is fastest in the end. */
    static final Kernels LASTING = ModuleLayer.boot()
            .findModule("jdk.incubator.vector")
            .map(BestKernels::using)
            .orElse(SCALAR);

    /** Not volatile: the twins agree, so a thread that sees the change late loses only speed. */
    private static boolean warming = true;

    static {
        Thread thread = new Thread(BestKernels::warm, "kernel-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private BestKernels() {}

    /** Reads the module only now: required in module-info, it would make javac warn in every program that uses us. */
    private static Kernels using(Module vector) {
        Kernels.class.getModule().addReads(vector);
        return VectorKernels.ifUseful();
    }

    private static void warm() {
        short[] lanes = new short[Network.WIDTH_STEP];
        short[] both = new short[2 * Network.WIDTH_STEP];
        int[] rows = new int[WARMING_CHANGES];
        for (int call = 0; call < WARMING_CALLS; call++) {
            LASTING.update(lanes, lanes, rows, rows, call % WARMING_CHANGES);
            LASTING.sumPairs(both, both, rows, 0, call % WARMING_CHANGES, 0);
            lanes[0] = (short) LASTING.activateAndSum(lanes, lanes, 0);
        }
        warming = false;
    }

    static void update(short[] accumulator, short[] weights, int[] off, int[] on, int count) {
        if (warming) {
            SCALAR.update(accumulator, weights, off, on, count);
        } else {
            LASTING.update(accumulator, weights, off, on, count);
        }
    }

    static void sumPairs(short[] both, short[] weights, int[] rows, int from, int to, int viewer) {
        if (warming) {
            SCALAR.sumPairs(both, weights, rows, from, to, viewer);
        } else {
            LASTING.sumPairs(both, weights, rows, from, to, viewer);
        }
    }

    static int activateAndSum(short[] accumulator, short[] weights, int row) {
        return warming
                ? SCALAR.activateAndSum(accumulator, weights, row)
                : LASTING.activateAndSum(accumulator, weights, row);
    }
}
