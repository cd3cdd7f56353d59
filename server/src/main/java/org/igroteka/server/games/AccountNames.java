package org.igroteka.server.games;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.igroteka.play.accounts.AccountName;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.view.Names;
import org.igroteka.play.games.view.Player;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.base.Problem;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Looks up the accounts that hold seats. A guest whose name looks like an account's is marked as a guest in the name itself. */
public final class AccountNames {
    private static final String GUEST_MARK = " (guest)";
    private static final int SEATS_REMEMBERED = 100_000;
    private static final Duration MEMORY = Duration.ofMinutes(5);

    private final Database database;
    private final Cache<Person, Player> remembered = Caffeine.newBuilder()
            .maximumSize(SEATS_REMEMBERED)
            .expireAfterWrite(MEMORY)
            .executor(Runnable::run)
            .build();

    /** What a seat tells of whoever holds it. */
    public record Person(@Nullable String keyHash, @Nullable String typed) {
        public static Person in(Seat seat) {
            return new Person(seat.keyHash(), seat.name());
        }
    }

    public AccountNames(Database database) {
        this.database = database;
    }

    /** The names in these games, as they are now. */
    public Names inGames(Collection<StoredGame> games) {
        return of(games.stream().flatMap(AccountNames::people).toList());
    }

    private static Stream<Person> people(StoredGame game) {
        return Stream.of(
                Person.in(game.seats().first()),
                Person.in(game.seats().second()),
                new Person(game.setup().challenged(), null));
    }

    /** The names of these people, as they are now. */
    public Names of(Collection<Person> people) {
        List<String> keyHashes =
                people.stream().map(Person::keyHash).filter(Objects::nonNull).toList();
        List<String> typed = people.stream()
                .map(Person::typed)
                .filter(Objects::nonNull)
                .map(AccountNames::skeleton)
                .toList();
        if (keyHashes.isEmpty() && typed.isEmpty()) {
            return Names.AS_TYPED;
        }
        Names names = database.read(handle -> names(Accounts.byIds(handle, keyHashes), taken(handle, typed)));
        people.forEach(person -> remembered.put(person, names.of(person.keyHash(), person.typed())));
        return names;
    }

    private static Names names(Map<String, Account> accounts, Set<String> taken) {
        return (keyHash, typed) -> {
            Account account = keyHash == null ? null : accounts.get(keyHash);
            if (account != null) {
                return new Player(account.name(), null, null, true, account.bot());
            }
            return Player.guest(typed != null && taken.contains(skeleton(typed)) ? typed + GUEST_MARK : typed);
        };
    }

    /** A guest may type what no account's name can hold, such as an invisible character or a full stop. */
    private static String skeleton(String typed) {
        return new AccountName(new AccountName(typed).text().replaceAll("[^\\p{L}\\p{N}_-]", "")).skeleton();
    }

    private static Set<String> taken(Handle handle, List<String> skeletons) {
        return skeletons.isEmpty()
                ? Set.of()
                : handle.select("SELECT skeleton FROM accounts WHERE skeleton IN (<skeletons>)")
                        .bindList("skeletons", skeletons)
                        .mapTo(String.class)
                        .set();
    }

    /** Names as this node last read them, so that an action and its event need no query for them. It never fails. */
    Names remembered() {
        return (keyHash, typed) -> {
            Person person = new Person(keyHash, typed);
            Player known = remembered.getIfPresent(person);
            try {
                return known != null ? known : of(List.of(person)).of(keyHash, typed);
            } catch (Problem outage) {
                // An event that is already committed must still reach its watchers.
                return Names.AS_TYPED.of(keyHash, typed);
            }
        };
    }
}
