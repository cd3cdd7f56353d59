package org.igroteka.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PasswordHasherTest {
    @Test
    void aHashIsSaltedAndCarriesItsOwnCost() {
        PasswordHasher hasher = new PasswordHasher(AccountOptions.of(true).hashKibibytes());
        String hash = hasher.hash("correct horse");
        assertThat(hash).startsWith("$argon2id$v=19$m=19456,t=2,p=1$").isNotEqualTo(hasher.hash("correct horse"));
        assertThat(new PasswordHasher(8).matches("correct horse", hash)).isTrue();
        assertThat(hasher.matches("correct horse ", hash)).isFalse();
    }
}
