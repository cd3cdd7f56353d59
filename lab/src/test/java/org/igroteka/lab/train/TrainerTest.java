package org.igroteka.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.igroteka.core.Position;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.network.Block;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The data says that each spare Vega of the mover is worth 80, and the network must find that out. */
class TrainerTest {
    private static final int VEGA = 80;
    private static final int MOST_VEGAS = 4;

    /** With a baseline of so much a Vega, and perhaps factored. */
    private record VegaNetwork(Optional<Network> network, int perVega, List<Block> factoredBlocks)
            implements NetworkModel {
        /** A feature for each number of Vegas, and one that no game has. */
        static final Block COUNTS = new Block(0, 1, MOST_VEGAS + 2, 1);

        VegaNetwork() {
            this(Optional.empty());
        }

        VegaNetwork(Optional<Network> network) {
            this(network, 0, List.of());
        }

        @Override
        public int baseline(Position position) {
            return perVega * vegas(position);
        }

        @Override
        public String fileName() {
            return "vegas.net";
        }

        @Override
        public int inputs() {
            return 2 * COUNTS.end();
        }

        @Override
        public int width() {
            return 32;
        }

        @Override
        public void activeInputs(Position position, IntConsumer input) {
            input.accept(vegas(position));
        }
    }

    @TempDir
    Path folder;

    private static int vegas(Position position) {
        return (int) position.text().chars().filter(c -> c == 'P').count();
    }

    @BeforeEach
    void writeSamples() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int game = 0; game < 100; game++) {
            int vegas = 1 + game % MOST_VEGAS;
            String fen = "k9/10/10/10/10/10/10/10/" + "P".repeat(vegas) + (10 - vegas) + "/9K w - - 0 1";
            lines.add(game + "\tvasarely\t" + fen + "\tj1j2\t" + VEGA * vegas + "\t1.0");
        }
        Files.write(folder.resolve("samples.tsv"), lines);
    }

    private byte[] train(NetworkModel model, Consumer<String> progress) throws IOException {
        return train(model, new Trainer.Settings(400, 0, 0, 2, 0, 1, 2), progress);
    }

    private byte[] train(NetworkModel model, Trainer.Settings settings, Consumer<String> progress) throws IOException {
        var trainer = new Trainer(Vasarely.game(), new ScoreScale(230), () -> model, settings, progress);
        return trainer.train(List.of(new SelfPlayFile(folder.resolve("samples.tsv"))), folder)
                .file();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50})
    void aQuantisedNetworkGivesWhatItsBaselineLacks(int perVega) throws IOException {
        Network network = Network.fromBytes(train(new VegaNetwork(Optional.empty(), perVega, List.of()), line -> {}));
        for (int vegas = 1; vegas <= MOST_VEGAS; vegas++) {
            assertThat(value(network, vegas)).isCloseTo((VEGA - perVega) * vegas, within(10));
        }
    }

    @Test
    void aFactoredFeatureLearnsFromOthersThoughNoGameHasIt() throws IOException {
        Network start = Networks.random(new VegaNetwork().inputs(), 32);
        Network plain = Network.fromBytes(train(new VegaNetwork(), line -> {}));
        Network factored =
                Network.fromBytes(train(new VegaNetwork(Optional.empty(), 0, List.of(VegaNetwork.COUNTS)), line -> {}));
        assertThat(unseenRow(plain)).isEqualTo(unseenRow(start));
        assertThat(unseenRow(factored)).isNotEqualTo(unseenRow(start));
        assertThat(value(factored, 2)).isCloseTo(2 * VEGA, within(10));
    }

    @Test
    void decayPullsAWeightTowardsItsShareOfTheStart() throws IOException {
        short[] rows = new short[Network.size(new VegaNetwork().inputs(), 32)];
        rows[0] = 100;
        var model = new VegaNetwork(Optional.of(new Network(new VegaNetwork().inputs(), 32, 0, rows)));
        var onlyDecay = new Trainer.Settings(50, 0, 0, 0, 0.5, 0.4, 1);
        assertThat(Network.fromBytes(train(model, onlyDecay, line -> {})).weight(0))
                .isEqualTo((short) 40);
    }

    @Test
    void trainingStartsFromTheNetworkInUse() throws IOException {
        byte[] inUse = train(new VegaNetwork(), line -> {});
        var standStill = new Trainer.Settings(1, 0, 0, 0, 0, 1, 1);
        assertThat(train(new VegaNetwork(Optional.of(Network.fromBytes(inUse))), standStill, line -> {}))
                .isEqualTo(inUse);
    }

    @Test
    void anInterruptedRunResumesToTheSameNetwork() throws IOException {
        byte[] whole = train(new VegaNetwork(), line -> {});
        assertThatThrownBy(() -> train(new VegaNetwork(), line -> {
                    if (line.startsWith("epoch 150 ")) {
                        throw new IllegalStateException("interrupted");
                    }
                }))
                .hasMessage("interrupted");
        List<String> progress = new ArrayList<>();
        assertThat(train(new VegaNetwork(), progress::add)).isEqualTo(whole);
        assertThat(progress.get(1)).startsWith("epoch 150 ");
    }

    @Test
    void aWiderNetworkStartsWithTheSameValues() throws IOException {
        Network narrow = Network.fromBytes(train(new VegaNetwork(), line -> {}));
        Network wide = Networks.withWidth(narrow, 64);
        assertThat(wide.width()).isEqualTo(64);
        assertThat(value(wide, 3)).isEqualTo(value(narrow, 3));
    }

    @Test
    void shardsGiveBackEveryExampleOnceAndLeaveNoFile() throws IOException {
        List<Integer> read = new ArrayList<>();
        try (Shards shards = new Shards(folder.resolve("examples"), 3)) {
            for (char i = 0; i < 20_000; i++) {
                shards.add(new Example(new char[] {i}, -7, 0.25f));
            }
            for (int shard = 0; shard < shards.count(); shard++) {
                assertThat(shards.load(shard).size()).isBetween(6_000, 7_500);
                shards.load(shard).forEach(example -> read.add(example.inputs()[0] + example.baseline() + 7));
            }
        }
        assertThat(read.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, 20_000).boxed().toList());
        assertThat(folder.toFile().list()).containsExactly("samples.tsv");
    }

    private static List<Short> unseenRow(Network network) {
        return IntStream.range(0, 32)
                .mapToObj(lane -> network.weight((MOST_VEGAS + 1) * 32 + lane))
                .toList();
    }

    private static int value(Network network, int vegas) {
        return network.evaluate(accumulator(network, vegas), accumulator(network, network.inputs() / 2 + vegas));
    }

    private static short[] accumulator(Network network, int input) {
        short[] accumulator = network.newAccumulator();
        network.update(accumulator, new int[] {network.noInput()}, new int[] {input}, 1);
        return accumulator;
    }
}
