package org.igroteka.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.igroteka.core.Action;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.dao.Dao;
import org.igroteka.dao.DaoState;
import org.igroteka.hive.Hive;
import org.igroteka.hive.HiveState;
import org.igroteka.vasarely.Vasarely;
import org.igroteka.vasarely.VasarelyState;
import org.junit.jupiter.api.Test;

/** The library's typed boards say what the position strings say. */
class TypedStatesTest {
    private static List<Position> randomGame(String ruleset) {
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>();
        Position now = Games.ALL.ruleset(ruleset).start();
        while (positions.size() < 200 && now.outcome().isEmpty()) {
            positions.add(now);
            List<Action> legal = now.legalActions();
            now = now.play(legal.get(random.nextInt(legal.size())));
        }
        return positions;
    }

    @Test
    void hiveStacksSpellThePositionString() {
        for (Position position : randomGame("hive:mlp")) {
            HiveState state = HiveState.of(position);
            List<String> words = new ArrayList<>(List.of(position.toAct() == Side.FIRST ? "w" : "b"));
            List<HiveState.Piece> all = new ArrayList<>(state.hand(Side.FIRST));
            all.addAll(state.hand(Side.SECOND));
            state.stacks().forEach((cell, stack) -> {
                words.add(stack.stream().map(HiveState.Piece::name).collect(Collectors.joining("+")) + "@" + cell);
                all.addAll(stack);
            });
            state.frozen().ifPresent(piece -> words.add("frozen=" + piece));
            assertThat(words).containsExactlyInAnyOrder(position.text().split(" ", -1));
            assertThat(all)
                    .hasSize(28)
                    .allMatch(piece -> piece.name()
                            .startsWith((piece.side() == Side.FIRST ? "w" : "b")
                                    + piece.insect().name().charAt(0)));
        }
    }

    @Test
    void hiveKnowsPinsAndCoveredQueens() {
        HiveState state = HiveState.of(Hive.game().ruleset("hive").parse("wQ@0,0 bQ+wB1@1,0 bA1@2,0 wA1@3,0 b"));
        HiveState.Cell queen = state.queen(Side.SECOND).orElseThrow();
        assertThat(state.top(queen)).map(HiveState.Piece::name).contains("wB1");
        assertThat(state.occupiedAround(queen)).isEqualTo(2);
        assertThat(state.stacks().keySet().stream().filter(state::isPinned)).containsExactly(new HiveState.Cell(2, 0));
        assertThat(HiveState.of(Hive.game().start()).queen(Side.FIRST)).isEmpty();
    }

    @Test
    void daoAccountsForEveryRiderInTheMiddleOfTurnsToo() {
        for (Position position : randomGame("dao")) {
            DaoState state = DaoState.of(position);
            assertThat(state.riders()).hasSize(25 - state.airborne()).allMatch(state::hasRider);
            assertThat(state.movedRiders()).isSubsetOf(state.riders());
            for (DaoState.Giant giant : state.giants()) {
                assertThat(state.riders()).filteredOn(giant.body()::contains).hasSize(giant.riders());
            }
        }
        DaoState begun = DaoState.of(Dao.game().start().play("Gl1-k1").play("i6-i4"));
        assertThat(begun.movedRiders()).hasToString("[i4]");
        assertThat(begun.giants()).contains(new DaoState.Giant(new DaoState.Cell(10, 0), 0, 7));
        assertThat(begun.capital().lowerLeft() + " " + begun.country().upperRight())
                .isEqualTo("e5 k11");
        assertThat(begun.hasRider(new DaoState.Cell(-1, 99))).isFalse();
    }

    @Test
    void vasarelyPiecesSpellTheFen() {
        for (Position position : randomGame("vasarely")) {
            VasarelyState state = VasarelyState.of(position);
            StringBuilder letters = new StringBuilder();
            for (int index = 0; index < 100; index++) {
                state.pieceAt(new VasarelyState.Cell(index % 10, 9 - index / 10))
                        .ifPresent(piece -> letters.append(letter(piece)));
            }
            assertThat(position.text().replaceAll(" .*|[0-9/]", "")).isEqualTo(letters.toString());
            assertThat(state.pieces()).hasSize(letters.length());
            assertThat(state.attackers(position.toAct().opponent(), state.okta(position.toAct()))
                            .isEmpty())
                    .isNotEqualTo(state.inCheck());
        }
        VasarelyState state = VasarelyState.of(
                Vasarely.game().ruleset("vasarely").parse("4r4k/10/10/Pp8/10/10/10/10/4N5/4K5 w - b8 0 9"));
        assertThat(state.pinned(Side.FIRST)).hasToString("[e2]");
        assertThat(state.enPassant()).contains(new VasarelyState.Cell(1, 7));
    }

    private static String letter(VasarelyState.Piece piece) {
        String letter = switch (piece.kind()) {
            case VEGA -> "P";
            case HEXAGON -> "H";
            case ORION -> "N";
            case RHOMBUS -> "B";
            case QUASAR -> "R";
            case PENTAGON -> "Q";
            case OKTA -> "K";
        };
        return piece.side() == Side.FIRST ? letter : letter.toLowerCase(Locale.ROOT);
    }

    @Test
    void aPositionOfAnotherGameIsRefused() {
        List<Function<Position, Object>> readers = List.of(DaoState::of, VasarelyState::of, HiveState::of);
        for (int i = 0; i < readers.size(); i++) {
            Function<Position, Object> reader = readers.get(i);
            Position other = (i == 0 ? Hive.game() : Dao.game()).start();
            assertThatThrownBy(() -> reader.apply(other))
                    .isInstanceOfSatisfying(
                            InputException.class,
                            refusal -> assertThat(refusal.code()).isEqualTo("unknown-ruleset"));
        }
    }
}
