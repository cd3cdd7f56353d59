package org.igroteka.core.record;

import java.util.List;
import org.igroteka.core.CommonError;
import org.igroteka.core.Position;
import org.igroteka.core.dialect.RecordDialect;
import org.igroteka.core.dialect.Transcript;

/** Plays what a format other than PGN has found. */
record TranscriptGame(GameBuilder builder, RecordDialect dialect) {
    static AnnotatedGame play(Transcript transcript, RecordDialect dialect, List<RecordWarning> warnings, int line) {
        GameBuilder builder = new GameBuilder(transcript.start(), transcript.tags(), dialect, warnings);
        transcript.entries().forEach(new TranscriptGame(builder, dialect)::follow);
        return transcript.calledUnfinished() ? builder.finishInProgress() : builder.finish(transcript.result(), line);
    }

    private void follow(Transcript.Entry entry) {
        Position position = builder.game().position();
        if (entry instanceof Transcript.Played played) {
            builder.play(played.notation(), played.line());
        } else if (entry instanceof Transcript.Skipped skipped && position.toAct() == skipped.side()) {
            dialect.omittedTurn(position).ifPresent(turn -> builder.play(turn, skipped.line()));
        } else if (entry instanceof Transcript.Comment comment) {
            builder.comment(comment.text());
        } else if (entry instanceof Transcript.TurnCount count) {
            require(count);
        } else if (entry instanceof Transcript.ResultText result) {
            builder.keepResultAsText(result.text(), result.line());
        } else if (entry instanceof Transcript.Unread unread) {
            builder.warn(RecordWarning.Kind.MOVES_NOT_READ, unread.message(), unread.line());
        } else if (entry instanceof Transcript.Fault fault) {
            throw builder.refusal(fault.cause(), fault.line());
        }
    }

    private void require(Transcript.TurnCount count) {
        int played = builder.game().turns().size();
        int leftOut = dialect.omittedTurn(builder.game().position()).isPresent() ? 1 : 0;
        if (played + leftOut < count.turns() && !builder.isBlocked()) {
            throw builder.refusal(
                    CommonError.BAD_RECORD,
                    "the game is cut short: " + count.claim() + " means " + count.turns() + " moves, and there are "
                            + played,
                    count.line());
        }
    }
}
