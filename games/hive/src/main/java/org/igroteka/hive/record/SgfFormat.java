package org.igroteka.hive.record;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.spi.RecordFormat;
import org.igroteka.core.spi.RecordText;
import org.igroteka.core.spi.Transcript;
import org.igroteka.hive.rules.HiveRuleset;

/** The records of boardspace.net, which log every touch of a piece. */
final class SgfFormat implements RecordFormat {
    private static final Pattern START = Pattern.compile("\\(\\s*;\\s*[A-Za-z][A-Za-z0-9]\\[");

    @Override
    public boolean startsAt(RecordText text) {
        return SgfNodes.opensWith(START, text);
    }

    @Override
    public AnnotatedGame read(RecordText text) {
        SgfNodes nodes = SgfNodes.read(text);
        SgfHeader header = new SgfHeader(nodes.properties());
        SgfCommands commands = new SgfCommands(nodes.properties());
        List<String> moves = commands.deeds().stream()
                .flatMap(deed -> deed instanceof Deed.Move move ? Stream.of(move.notation()) : Stream.empty())
                .toList();
        HiveRuleset pieces = header.pieces().orElseGet(() -> GameTypes.usedIn(moves));
        Position start = GameTypes.withOpeningOf(pieces, moves).start();
        Transcript transcript = new Transcript(start, header.tags(commands.firstPlayer()));
        commands.deeds().forEach(deed -> deed.applyTo(transcript));
        if (!nodes.closed()) {
            throw transcript.refusal("bad-record", "the record breaks off before its closing ')'", nodes.lastLine());
        }
        Optional<Outcome> recorded =
                commands.ending().or(() -> header.result(commands.firstPlayer(), commands.endsWithLoneDone()));
        return transcript.finish(recorded);
    }
}
