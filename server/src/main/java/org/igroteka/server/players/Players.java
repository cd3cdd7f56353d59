package org.igroteka.server.players;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Finds the player that a key points to. Nothing is cached, so a join or an end counts on every node at once. */
public final class Players {
    /** The header in which a caller shows their key. */
    public static final String HEADER = "Igroteka-Player";

    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9_-]{22,128}");
    private static final int SECRET_LENGTH = Secrets.newSecret().length();
    private static final Duration USE_NOTED_EVERY = Duration.ofHours(1);

    private final Database database;
    private final EndedKeys endedKeys;

    private record SessionRow(String account, String keyHash, long usedAt) {}

    public Players(Database database) {
        this.database = database;
        this.endedKeys = new EndedKeys(database);
    }

    public EndedKeys endedKeys() {
        return endedKeys;
    }

    /** The hash under which a key is stored. It refuses a key that is missing or malformed. */
    public static String hashOf(@Nullable String key) {
        if (key == null) {
            throw Refusal.NO_TOKEN.because("send a player key in the " + HEADER + " header");
        }
        if (!KEY.matcher(key).matches()) {
            throw Refusal.BAD_REQUEST.because("a player key is 22 to 128 letters, digits, hyphens and underscores");
        }
        return Secrets.hash(key);
    }

    /** The player of a key. It refuses as {@link #hashOf} does, and also a key that has ended. */
    public Player of(@Nullable String key) {
        String keyHash = hashOf(key);
        List<SessionRow> rows = database.read(handle -> sessionRows(handle, keyHash));
        if (rows.isEmpty()) {
            return database.read(handle -> {
                Player guest = byKeyHash(handle, keyHash);
                // Asked second, so that a key which an account takes over meanwhile is never given the account's.
                if (EndedKeys.contains(handle, keyHash)) {
                    throw EndedKeys.refusal();
                }
                return guest;
            });
        }
        SessionRow session = rows.get(0);
        noteUse(keyHash, session.usedAt());
        Set<String> keyHashes = rows.stream().map(SessionRow::keyHash).collect(Collectors.toUnmodifiableSet());
        return new Player(session.account(), session.account(), keyHashes, keyHash);
    }

    private static List<SessionRow> sessionRows(Handle handle, String keyHash) {
        String sql = """
                SELECT s.account, k.key_hash, s.used_at FROM sessions s
                JOIN player_keys k ON k.player = s.account WHERE s.key_hash = ?""";
        return handle.select(sql, keyHash)
                .map((row, context) -> new SessionRow(row.getString(1), row.getString(2), row.getLong(3)))
                .list();
    }

    private void noteUse(String session, long lastNoted) {
        long now = System.currentTimeMillis();
        if (now - lastNoted > USE_NOTED_EVERY.toMillis()) {
            Scheduler.attempt(
                    "noting a session's use",
                    () -> database.write(
                            session,
                            handle -> handle.execute(
                                    "UPDATE sessions SET used_at = ? WHERE key_hash = ?", now, session)));
        }
    }

    /** Refuses a token that {@link Player#seatToken} made for a session which has since ended. */
    public void requireLive(String seatToken) {
        if (seatToken.length() > SECRET_LENGTH
                && database.read(handle -> EndedKeys.contains(handle, seatToken.substring(SECRET_LENGTH)))) {
            throw EndedKeys.refusal();
        }
    }

    /** Calls back once, soon after this token or, without one, this key has ended. Running the result stops that. */
    public Runnable watch(@Nullable String seatToken, @Nullable String key, Runnable onEnd) {
        if (seatToken != null && seatToken.length() > SECRET_LENGTH) {
            return endedKeys.watch(seatToken.substring(SECRET_LENGTH), onEnd);
        }
        return seatToken == null && key != null ? endedKeys.watch(hashOf(key), onEnd) : () -> {};
    }

    /** A player by their id, such as an account's, with no key shown. */
    public static Player byId(Handle handle, String id) {
        Set<String> keyHashes = new HashSet<>(handle.select("SELECT key_hash FROM player_keys WHERE player = ?", id)
                .mapTo(String.class)
                .list());
        keyHashes.add(id);
        return new Player(id, id, Set.copyOf(keyHashes), null);
    }

    /** A key that was never joined has no row, and is a player by itself. */
    public static Player byKeyHash(Handle handle, String keyHash) {
        String sql = """
                SELECT other.key_hash, other.player FROM player_keys own
                JOIN player_keys other ON other.player = own.player WHERE own.key_hash = ?""";
        Map<String, String> players = handle.select(sql, keyHash)
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return players.isEmpty()
                ? new Player(keyHash, keyHash, Set.of(keyHash), null)
                : new Player(players.getOrDefault(keyHash, keyHash), keyHash, Set.copyOf(players.keySet()), null);
    }
}
