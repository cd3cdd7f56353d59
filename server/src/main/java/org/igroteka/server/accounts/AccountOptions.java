package org.igroteka.server.accounts;

/**
 * How a node treats accounts.
 *
 * @param hashKibibytes the memory that hashing a new password takes
 */
public record AccountOptions(boolean registrationOpen, int hashKibibytes) {
    /** With the memory that OWASP asks of Argon2id at two passes and one lane. */
    public static AccountOptions of(boolean registrationOpen) {
        return new AccountOptions(registrationOpen, 19 * 1024);
    }
}
