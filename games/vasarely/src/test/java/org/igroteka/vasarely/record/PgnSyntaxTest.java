package org.igroteka.vasarely.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordWarning;
import org.igroteka.testkit.Records;
import org.igroteka.testkit.TestData;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The PGN that all games share, shown on this one. */
class PgnSyntaxTest {
    private static final String SOUND = "[Event \"Next\"]\n[Variant \"Vasarely\"]\n\n1. d4 d7 *\n";

    private static Records read(String file) {
        return Records.read(file, Vasarely.game());
    }

    @Test
    void writesWhatItReadsInStandardForm() {
        AnnotatedGame game = read("""
                [white "Ann \\"Ant\\" O\\\\K"] [Black “Bob "B" Jr”]
                % an escaped line
                [Annotator "C:\\"]
                [Termination "Time forfeit"]

                {Start} 1.e4!? {one} {two} (1.d4 d7 (1...a8?? +-)) ; three
                1...e7 $10 1-0 {flag}
                """).game();
        assertThat(game.outcome()).contains(new Outcome.Win(Side.FIRST, Reason.TIME));
        assertThat(game.tags())
                .isEqualTo(Map.of("White", "Ann \"Ant\" O\\K", "Black", "Bob \"B\" Jr", "Annotator", "C:\\"));
        assertThat(Pgn.write(game)).endsWith("""
                [Termination "time forfeit"]

                { Start } 1. e4 $5 { one two three } (1. d4 d7 (1... a8 $4 $18)) 1... e7 $10
                { flag } 1-0
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ~~1. e4 e7~2. e6 a8 *             | line 4, move 2: 'e6'
            ~~1. e4 (1. d4~d4) e7 *           | line 4, move 1: 'd4'
            ~~1. e4 {open~2. e5 *             | line 3, move 1: the comment that opens here is never closed
            ~~1. e4~(1. d4 *                  | line 4, move 1: the variation that opens here is never closed
            ~~1. e4 ) e7 *                    | line 3, move 1: this ')' closes no variation
            ~~(1. e4) *                       | line 3, move 1: a variation must follow
            ~~1. e4 } *                       | line 3, move 1: a stray '}'
            ~~1. e4 $256 *                    | line 3, move 1: '$256' is not a mark
            ~~1. e4~oops~e7 *                 | line 4, move 1: 'oops' is not a move
            ~~1. e4 e7 1-0~2. d4 d7           | line 4, move 2: moves follow the result
            ~~1. e4 e7~3. d4 d7 *             | line 4, move 2: number 3 follows number 1
            ~~1. e4 e7 2. b4 b7 1. d4 d7 *    | line 3, move 3: number 1 follows number 2
            ~~1. e4 -- 2. d4 *                | line 3, move 1: a null move may stand only in a variation
            ~[Result "1-0"]~~1. e4 0-1        | line 4, move 1: the result here is 0-1, but the Result tag says 1-0
            ~[White "Ann]~[Site ""]~~1. e4 *  | line 2: '[White "Ann]' is not a tag
            ~White "Ann"]~[Site ""]~~1. e4 *  | line 2: 'White "Ann"]' is not a tag
            ~[Variant "Atomic"]~~1. e4 *      | line 2: this is a game of 'Atomic'
            ~[Ruleset "vasarely:x"]~~1. e4 *  | line 2: vasarely has no option 'x'
            ~[FEN "8/8/8/8/8/8/8/k1K w"]~~*   | line 2:
            ~                                 | line 1: no Variant tag or move says which game this is
            """)
    void aBrokenGameNamesItsLineAndTheNextIsStillRead(String broken, String message) {
        Records records = read("[Event \"Broken\"]" + broken.replace('~', '\n') + "\n\n" + SOUND);
        assertThat(records.errors())
                .singleElement()
                .satisfies(error -> assertThat(error).hasMessageStartingWith(message));
        assertThat(records.games()).containsExactly(read(SOUND).game());
    }

    @Test
    void theDateIsMadeStandard() {
        assertThat(read("[Date \"30/01/2024\"]\n1. e4").game().tags()).containsEntry("Date", "2024.01.30");
    }

    @Test
    void aCommentMayQuoteATag() {
        assertThat(read("1. e4 {see\n\n[Event \"Other\"]\n} e7")
                        .game()
                        .mainLine()
                        .turns())
                .hasSize(2);
    }

    @Test
    void variationsMayBeAHundredDeepAndNoDeeper() {
        AnnotatedGame deepest =
                read("1. e4" + " (1. d4".repeat(100) + ")".repeat(100)).game();
        assertThat(read(Pgn.write(deepest)).game()).isEqualTo(deepest);
        assertThat(read("1. e4" + " (1. d4".repeat(101) + ")".repeat(101))
                        .error()
                        .code())
                .isEqualTo("variations-too-deep");

        AnnotatedTurn first = deepest.mainLine().turns().get(0);
        Line deeper =
                new Line("", List.of(new AnnotatedTurn(first.turn(), List.of(), "", List.of(deepest.mainLine()))));
        assertThatThrownBy(() -> Pgn.write(new AnnotatedGame(Map.of(), deepest.start(), deeper, Optional.empty())))
                .isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[Event \"~\"]\n[Site \"\"]\n\n1. e4 *", "1. e4 {~} *", "1. e4 ~ *"})
    void aGameOverTwoMegabytesIsRefusedAndTheNextIsStillRead(String game) {
        Records records = read(game.replace("~", "x".repeat(2 << 20)) + "\n\n" + SOUND);
        assertThat(records.errors()).extracting(RecordException::code).containsExactly("record-too-large");
        assertThat(records.games()).containsExactly(read(SOUND).game());
    }

    @Test
    void theLimitIsForEachGameAndNotForTheFile() {
        assertThat(read(("1. e4 {" + "x".repeat(2_000_000) + "} * ").repeat(2)).games())
                .hasSize(2);
    }

    @Test
    void theLimitCountsBytesAndNotTheSpaceAfterAGame() {
        String exactly = "1. e4 {" + "я".repeat((1 << 20) - 5) + "} *";
        assertThat(read(exactly + "\n\n\n" + SOUND).games()).hasSize(2);
        Records over = read(exactly.replace("{", "{x") + "\n\n1. d4 *");
        assertThat(over.errors()).extracting(RecordException::code).containsExactly("record-too-large");
        assertThat(over.games()).hasSize(1);
    }

    @Test
    void aFloodOfVariationsIsRefusedBeforeAnyIsPlayed() {
        Records records = read("1. e4" + " (1. d4)".repeat(255_000) + " *\n\n" + SOUND);
        assertThat(records.errors()).singleElement().satisfies(error -> {
            assertThat(error.code()).isEqualTo("too-many-turns");
            assertThat(error.gameSoFar()).isEmpty();
        });
        assertThat(records.games()).containsExactly(read(SOUND).game());
    }

    @Test
    void movesAfterTheResultAreNoGameOfTheirOwn() {
        assertThat(read(TestData.fault("moves-after-result.pgn")).error())
                .hasMessageContaining("moves follow the result");
    }

    @Test
    void aClockOnALineOfItsOwnStaysAClock() {
        assertThat(Pgn.write(read(TestData.fault("wrapped-clock.pgn")).game()))
                .contains("{ [%eval 0.20] [%clk 0:09:58] }");
    }

    @Test
    void aVariationIsACommentFromItsNullMoveOn() {
        Records records = read(TestData.fault("null-move.pgn"));
        assertThat(Pgn.write(records.game())).endsWith("2. Nc3 { (the threat 2. -- d7) } 2... d7 *\n");
        assertThat(records.warnings())
                .extracting(RecordWarning::kind)
                .containsExactly(RecordWarning.Kind.VARIATION_KEPT_AS_TEXT);
        assertThat(Pgn.write(read("1. e4 (1. d4 Z0 2. c4 (2. b4)) e7").game()))
                .endsWith("1. e4 (1. d4 { Z0 2. c4 (2. b4) }) 1... e7 *\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,5-0,5        | 1/2-1/2
            ½ : ½          | 1/2-1/2
            1:0            | 1-0
            1 – 0          | 1-0
            Black won      | 0-1
            White resigns. | 0-1
            Warm wins      | 1-0
            Победа чёрных  | 0-1
            Ничья          | 1/2-1/2
            """)
    void aResultMayBeWrittenAsPeopleWriteIt(String written, String score) {
        for (String file : List.of("[Result \"~\"]\n1. e4 e7", "1. e4 e7 ~", "1. e4 e7\n\n~\n")) {
            Records records = read(file.replace("~", written));
            assertThat(Pgn.write(records.game())).as(file).endsWith("1. e4 e7 " + score + "\n");
            assertThat(records.warnings()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"[Result \"Anna was lucky\"]\n1. e4 e7", "\n1. e4 e7\nAnna was lucky"})
    void anUnknownResultIsReportedAndKeptAsText(String file) {
        Records records = read(file);
        assertThat(records.game().outcome()).isEmpty();
        assertThat(records.game().tags()).containsEntry("ResultText", "Anna was lucky");
        assertThat(records.warnings())
                .extracting(RecordWarning::kind)
                .containsExactly(RecordWarning.Kind.RESULT_KEPT_AS_TEXT);
    }

    @Test
    void aMateOverrulesTheRecordedResultAndSaysSo() {
        Records records = read("[FEN \"k9/10/1K8/10/10/10/10/10/10/9R w - - 0 1\"]\n1. Rj10 0-1");
        assertThat(Pgn.write(records.game())).endsWith("1-0\n");
        assertThat(records.warnings())
                .extracting(RecordWarning::message)
                .containsExactly("line 2: the moves end in 1-0, not in 0-1 as recorded");
    }
}
