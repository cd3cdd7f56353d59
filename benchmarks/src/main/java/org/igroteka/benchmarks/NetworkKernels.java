package org.igroteka.benchmarks;

import java.util.Random;
import org.igroteka.hive.eval.HiveNetwork;
import org.igroteka.search.network.Network;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/** The inner loops of Hive's network, on the Vector API. */
public class NetworkKernels extends Measured {
    private static final int CHANGES = 16;

    private final Network network = HiveNetwork.SHIPPED.get();
    private final short[] mover = network.newAccumulator();
    private final short[] other = network.newAccumulator();
    private final int[] off = new Random(1).ints(CHANGES, 0, network.inputs()).toArray();
    private final int[] on = new Random(2).ints(CHANGES, 0, network.inputs()).toArray();

    @Benchmark
    public void update() {
        network.update(mover, off, on, CHANGES);
    }

    @Benchmark
    public int output() {
        return network.evaluate(mover, other);
    }

    /** The same in a JVM without the vector module. */
    @Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
    public static class Scalar extends NetworkKernels {}
}
