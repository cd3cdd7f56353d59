package org.igroteka.play.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.igroteka.play.accounts.Backoff.Failures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AccountRulesTest {
    private static boolean clash(String one, String other) {
        AccountName first = new AccountName(one);
        AccountName second = new AccountName(other);
        return first.key().equals(second.key()) || first.skeleton().equals(second.skeleton());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Anna,    aNNA
            Anna,    \u0410nna
            Маша,    МАША
            Bob,     \u0412ob
            copy,    \u0441\u043e\u0440\u0443
            TOMAT,   ТОМАТ
            Hover,   \u0397o\u03bder
            Νικη,    νικη
            BOB,     B0B
            Paul,    PauI
            Admin,   Adm1n
            Зоя,     3оя
            Артём,   Артем
            Андрей,  Андре\u0438\u0306
            Jose,    José
            anna,    \uff41nna
            modem,   modern
            Ivan,    \u0406van
            Рыба,    Pblба
            """)
    void lookAlikesClash(String taken, String wanted) {
        assertThat(new AccountName(wanted).isWellFormed()).isTrue();
        assertThat(clash(taken, wanted)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Anna,Анна", "Anna,Anna2", "p1,p11", "Маша,Миша", "han,nan", "van,nan", "a_b,ab"})
    void otherNamesDoNot(String taken, String wanted) {
        assertThat(clash(taken, wanted)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab", "Ёж-2_0", " Anna ", "Ґанна", "Әлия", "名前", "12345678901234567890"})
    void wellFormedNames(String name) {
        assertThat(new AccountName(name).isWellFormed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a",
                "123456789012345678901",
                "a b",
                "a.b",
                "a×b",
                "<b>",
                "a\u0000b",
                "an\u200bna",
                "an\u3164na",
                "\u13aanna",
                "\u0251nna",
                "q\u0301q",
                "ab\ud83d\ude00"
            })
    void malformedNames(String name) {
        assertThat(new AccountName(name).isWellFormed()).isFalse();
    }

    @Test
    void whatTheSiteCallsGuestsIsReserved() {
        assertThat(new AccountName("an0nymous").isReserved()).isTrue();
        assertThat(new AccountName("Anon").isReserved()).isFalse();
    }

    @Test
    void aPasswordIsMeasuredInCharacters() {
        assertThat(IntStream.of(7, 8, 256, 257).mapToObj(length -> Passwords.isAllowed("\ud83d\udc1d".repeat(length))))
                .containsExactly(false, true, true, false);
        assertThat(Passwords.isAllowed("password\ud83d")).isFalse();
    }

    @Test
    void aCodeIsTheSameHoweverItIsCopied() {
        String code = Passwords.newCode(new Random(1)::nextInt);
        assertThat(code).matches("(\\w{4}-){5}\\w{4}");
        assertThat(Passwords.normaliseCode(" " + code.toLowerCase(Locale.ROOT).replace('-', ' ') + "\n"))
                .isEqualTo(Passwords.normaliseCode(code));
        assertThat(Passwords.normaliseCode("O1\u0410")).isEqualTo(Passwords.normaliseCode("0IA"));
    }

    @Test
    void theWaitDoublesUpToItsLimitAndIsForgottenAfterADay() {
        assertThat(IntStream.of(4, 5, 6, 7, 1_000)
                        .mapToObj(count -> Backoff.GUESSER.millisToWait(new Failures(count, 0), 0)))
                .containsExactly(0L, 1_000L, 2_000L, 4_000L, 300_000L);
        assertThat(Backoff.GUESSER.millisToWait(new Failures(6, 0), 1_500)).isEqualTo(500);
        assertThat(Backoff.GUESSER.count(new Failures(6, 0), 86_400_001)).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36      | Chrome, Android
            Mozilla/5.0 (Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/130.0     | Edge, Windows
            Mozilla/5.0 (iPhone; CPU iPhone OS 18_2 like Mac OS X) Safari/604.1    | Safari, iPhone
            something else                                                         | ''
            """)
    void aDeviceIsNamedByItsBrowserAndSystem(String userAgent, String name) {
        assertThat(UserAgents.describe(userAgent)).isEqualTo(name);
    }
}
