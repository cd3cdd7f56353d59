package org.igroteka.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.lab.match.Terms;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.search.model.LinearModel;
import org.igroteka.search.model.Model;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.model.Weights;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The data says that each spare Vega of the mover is worth 80, and each kind of model must find that out. */
class TrainerTest {
    private static final int VEGA = 80;
    private static final int MOST_VEGAS = 4;

    private static final class VegaWeight implements LinearModel {
        @Override
        public String fileName() {
            return "weights.txt";
        }

        @Override
        public Weights weights() {
            return new Weights("vega 50\n".getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public void trace(Position position, Terms terms) {
            terms.add(0, (float) vegas(position));
        }
    }

    private record VegaNetwork(Optional<Network> network) implements NetworkModel {
        /** The network in use has another shape, so training starts at random. */
        VegaNetwork() {
            this(Optional.of(new Network(0, 32, 0, new short[Network.size(0, 32)])));
        }

        @Override
        public String fileName() {
            return "vegas.net";
        }

        @Override
        public int inputs() {
            return MOST_VEGAS + 1;
        }

        @Override
        public int width() {
            return 32;
        }

        @Override
        public void activeInputs(Position position, Side viewer, IntConsumer input) {
            input.accept(viewer == Side.FIRST ? vegas(position) : 0);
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

    private byte[] train(Model model, Consumer<String> progress) throws IOException {
        return train(model, new Trainer.Settings(400, 0, 0, 2, 0, 2), progress);
    }

    private byte[] train(Model model, Trainer.Settings settings, Consumer<String> progress) throws IOException {
        var trainer = new Trainer(Vasarely.game(), new ScoreScale(230), () -> model, settings, progress);
        return trainer.train(List.of(new SelfPlayFile(folder.resolve("samples.tsv"))), folder)
                .file();
    }

    @Test
    void aWeightFindsItsValue() throws IOException {
        assertThat(new Weights(train(new VegaWeight(), line -> {})).values()).containsExactly(VEGA);
    }

    @Test
    void aQuantisedNetworkGivesTheValuesItLearned() throws IOException {
        Network network = Network.fromBytes(train(new VegaNetwork(), line -> {}));
        for (int vegas = 1; vegas <= MOST_VEGAS; vegas++) {
            assertThat(network.evaluate(accumulator(network, vegas), accumulator(network, 0)))
                    .isCloseTo(VEGA * vegas, within(10));
        }
    }

    @Test
    void trainingStartsFromTheNetworkInUse() throws IOException {
        byte[] inUse = train(new VegaNetwork(), line -> {});
        var standStill = new Trainer.Settings(1, 0, 0, 0, 0, 1);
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
        assertThat(wide.evaluate(accumulator(wide, 3), accumulator(wide, 0)))
                .isEqualTo(narrow.evaluate(accumulator(narrow, 3), accumulator(narrow, 0)));
    }

    @Test
    void shardsGiveBackEveryExampleOnceAndLeaveNoFile() throws IOException {
        List<Integer> read = new ArrayList<>();
        try (Shards shards = new Shards(folder.resolve("examples"), 3)) {
            for (char i = 0; i < 20_000; i++) {
                shards.add(new Example(new char[][] {{i}, {}}, 0.25f));
            }
            for (int shard = 0; shard < shards.count(); shard++) {
                assertThat(shards.load(shard).size()).isBetween(6_000, 7_500);
                shards.load(shard).forEach(example -> read.add((int) example.features()[0][0]));
            }
        }
        assertThat(read.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, 20_000).boxed().toList());
        assertThat(folder.toFile().list()).containsExactly("samples.tsv");
    }

    private static short[] accumulator(Network network, int input) {
        short[] accumulator = network.newAccumulator();
        network.update(accumulator, new int[] {network.noInput()}, new int[] {input}, 1);
        return accumulator;
    }
}
