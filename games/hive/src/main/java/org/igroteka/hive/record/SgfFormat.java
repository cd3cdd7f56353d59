package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Transcript;
import org.igroteka.hive.rules.HiveRuleset;

/** The records of boardspace.net, which log every touch of a piece. */
record SgfFormat(HiveRuleset base) implements RecordFormat {
    private static final Pattern START = Pattern.compile("\\(\\s*;\\s*[A-Za-z][A-Za-z0-9]\\[");

    @Override
    public boolean startsAt(RecordText text) {
        return SgfNodes.opensWith(START, text);
    }

    @Override
    public Transcript read(RecordText text) {
        SgfNodes nodes = SgfNodes.read(text);
        SgfHeader header = new SgfHeader(nodes.properties());
        SgfCommands commands = new SgfCommands(nodes.properties());
        List<String> moves = commands.entries().stream()
                .flatMap(entry -> entry instanceof Transcript.Played move ? Stream.of(move.notation()) : Stream.empty())
                .toList();
        HiveRuleset pieces = header.pieces(base).orElseGet(() -> GameTypes.usedIn(base, moves));
        Position start = GameTypes.withOpeningOf(pieces, moves).start();
        List<Transcript.Entry> entries = new ArrayList<>(commands.entries());
        if (!nodes.closed()) {
            InputException cut =
                    new InputException(CommonError.BAD_RECORD, "the record breaks off before its closing ')'");
            entries.add(new Transcript.Fault(cut, nodes.lastLine()));
        }
        Optional<Outcome> recorded =
                commands.ending().or(() -> header.result(commands.firstPlayer(), commands.endsWithLoneDone()));
        return new Transcript(start, header.tags(commands.firstPlayer()), entries, recorded, false);
    }
}
