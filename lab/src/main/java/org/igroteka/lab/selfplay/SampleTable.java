package org.igroteka.lab.selfplay;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Score;

/** Writes self-play as a tab-separated table with a header, for other people's trainers. */
public final class SampleTable {
    private static final String HEADER =
            "game\truleset\tposition\tto_act\tbest_turn\tcentipoints\twin_in\tloss_in\tresult\n";

    private final PrintWriter out;
    private long games;

    private SampleTable(PrintWriter out) {
        this.out = out;
    }

    public static void write(List<SelfPlayFile> files, Game game, PrintWriter out) throws IOException {
        SampleTable table = new SampleTable(out);
        for (SelfPlayFile file : files) {
            file.forEach(game, table::add);
        }
    }

    private void add(SavedGame game) {
        // The header waits for the first game, so that a refused file leaves no output.
        StringBuilder rows = new StringBuilder(games == 0 ? HEADER : "");
        games++;
        for (Sample sample : game.samples()) {
            Score score = sample.score();
            List<Object> cells = List.of(
                    games,
                    sample.position().ruleset().id(),
                    sample.position().text(),
                    sample.position().toAct() == Side.FIRST ? "first" : "second",
                    sample.bestTurn().notation(),
                    score instanceof Score.Estimate estimate ? estimate.centipoints() : "",
                    score instanceof Score.ForcedWin win ? win.turns() : "",
                    score instanceof Score.ForcedLoss loss ? loss.turns() : "",
                    sample.result());
            rows.append(cells.stream().map(Object::toString).collect(Collectors.joining("\t", "", "\n")));
        }
        out.print(rows);
        if (out.checkError()) {
            throw new InputException(
                    "cannot-write", "the table is cut short: its reader has left, or the disk is full");
        }
    }
}
