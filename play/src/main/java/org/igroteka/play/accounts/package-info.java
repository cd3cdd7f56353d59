/** The rules of accounts: what a name and a password may be, and how guessing is slowed. */
package org.igroteka.play.accounts;
