package org.igroteka.play.tournaments.pairing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.interfaces.MatchingAlgorithm;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.WeightedMultigraph;
import org.jgrapht.util.SupplierUtil;

/** Chooses among the allowed pairs so that no place is used twice. */
final class Matchings {
    private Matchings() {}

    /** Some pairing of all the places, if there is one. The same pairs in the same order give the same one. */
    static Optional<List<Pair>> anyOfAll(int places, List<Pair> allowed) {
        List<Pair> most = pairs(new SparseEdmondsMaximumCardinalityMatching<>(graph(places, allowed, pair -> 1)));
        return 2 * most.size() == places ? Optional.of(most) : Optional.empty();
    }

    /** The cheapest pairing of all the places, of which there must be one. */
    static List<Pair> cheapestOfAll(int places, List<Pair> allowed, ToDoubleFunction<Pair> cost) {
        return pairs(new KolmogorovWeightedPerfectMatching<>(graph(places, allowed, cost), ObjectiveSense.MINIMIZE));
    }

    /** The pairs of the greatest worth together, which may leave places out. */
    static List<Pair> worthiest(int places, List<Pair> allowed, ToDoubleFunction<Pair> worth) {
        return pairs(new KolmogorovWeightedMatching<>(graph(places, allowed, worth), ObjectiveSense.MAXIMIZE));
    }

    /** A multigraph, since that spends no time on looking for an edge that is there already. */
    private static Graph<Integer, DefaultWeightedEdge> graph(
            int places, List<Pair> allowed, ToDoubleFunction<Pair> weight) {
        Graph<Integer, DefaultWeightedEdge> graph = new WeightedMultigraph<>(
                SupplierUtil.createIntegerSupplier(), SupplierUtil.createDefaultWeightedEdgeSupplier());
        IntStream.range(0, places).forEach(place -> graph.addVertex());
        allowed.forEach(
                pair -> graph.setEdgeWeight(graph.addEdge(pair.low(), pair.high()), weight.applyAsDouble(pair)));
        return graph;
    }

    private static List<Pair> pairs(MatchingAlgorithm<Integer, DefaultWeightedEdge> algorithm) {
        MatchingAlgorithm.Matching<Integer, DefaultWeightedEdge> matching = algorithm.getMatching();
        Graph<Integer, DefaultWeightedEdge> graph = matching.getGraph();
        return matching.getEdges().stream()
                .map(edge -> new Pair(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                .sorted(Comparator.comparingInt(Pair::low))
                .toList();
    }
}
