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
import org.igroteka.core.dialect.FormatException;
import org.igroteka.core.dialect.RecordFormat;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.dialect.Transcript;
import org.igroteka.hive.rules.HiveRuleset;

/** The records of boardspace.net, which log every touch of a piece. */
record SgfFormat(HiveRuleset base) implements RecordFormat {
    private static final Pattern START = Pattern.compile("\\(\\s*;\\s*[A-Za-z][A-Za-z0-9]?\\[");

    @Override
    public boolean startsAt(RecordText text) {
        return SgfNodes.opensWith(START, text);
    }

    @Override
    public Transcript read(RecordText text) {
        SgfNodes nodes = SgfNodes.read(text);
        SgfHeader header = new SgfHeader(nodes.properties());
        SgfLog log = new SgfLog(nodes.properties());
        List<Transcript.Entry> entries = new ArrayList<>(log.entries());
        if (!nodes.closed()) {
            InputException cut =
                    new InputException(CommonError.BAD_RECORD, "the record breaks off before its closing ')'");
            entries.add(new Transcript.Fault(cut, nodes.lastLine()));
        }
        if (nodes.branchLine() > 0) {
            entries.add(new Transcript.Unread("only the first branch of an SGF tree is read", nodes.branchLine()));
        }
        Optional<Outcome> inProse = header.result(log.firstPlayer(), log.endsWithLoneDone());
        if (inProse.isEmpty()) {
            header.resultProse()
                    .ifPresent(prose ->
                            entries.add(new Transcript.ResultText(prose.value().strip(), prose.line())));
        }
        return new Transcript(
                start(header, log),
                header.tags(log.firstPlayer()),
                entries,
                log.ending().or(() -> inProse),
                false);
    }

    private Position start(SgfHeader header, SgfLog log) {
        List<String> moves = log.entries().stream()
                .flatMap(entry -> entry instanceof Transcript.Played move ? Stream.of(move.notation()) : Stream.empty())
                .toList();
        Optional<SgfLog.SetUp> setUp = log.setUp();
        String position = setUp.map(SgfLog.SetUp::position).orElse("");
        HiveRuleset pieces = header.pieces(base).orElseGet(() -> GameTypes.usedIn(base, position, moves));
        if (setUp.isEmpty()) {
            return GameTypes.withOpeningOf(pieces, moves).start();
        }
        try {
            return pieces.parse(position);
        } catch (InputException e) {
            throw new FormatException(e, setUp.get().line());
        }
    }
}
