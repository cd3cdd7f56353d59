package org.igroteka.play.tournaments.view;

import java.util.Map;
import java.util.Set;
import org.igroteka.play.tournaments.Entrant;

/**
 * What the accounts of a tournament are called now.
 *
 * @param accounts the names by the accounts' ids
 * @param bots the ids of those that are bots
 */
public record EntrantNames(Map<String, String> accounts, Set<String> bots) {
    /** Where a name comes from. */
    public enum Kind {
        ACCOUNT,
        BOT,
        GUEST,
        DELETED
    }

    /** A deleted account's stand-in has a space, so that no account can be called the same. */
    public String of(Entrant entrant) {
        String name = entrant.account() == null ? entrant.name() : accounts.get(entrant.account());
        return name == null ? "Deleted account " + entrant.id() : name;
    }

    Kind kind(Entrant entrant) {
        String account = entrant.account();
        if (account == null || !accounts.containsKey(account)) {
            return entrant.name() == null ? Kind.DELETED : Kind.GUEST;
        }
        return bots.contains(account) ? Kind.BOT : Kind.ACCOUNT;
    }
}
