package org.igroteka.server.players;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Finds the player that a key points to. Nothing is cached, so a join counts on every node at once. */
public final class Players {
    /** The header in which a caller shows their key. */
    public static final String HEADER = "Igroteka-Player";

    static final int MAX_KEYS = 100;

    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9_-]{22,128}");

    private final Database database;

    public Players(Database database) {
        this.database = database;
    }

    /** The hash under which a key's rows are stored. It refuses a key that is missing or malformed. */
    public static String hashOf(@Nullable String key) {
        if (key == null) {
            throw Refusal.NO_TOKEN.because("send a player key in the " + HEADER + " header");
        }
        if (!KEY.matcher(key).matches()) {
            throw Refusal.BAD_REQUEST.because("a player key is 22 to 128 letters, digits, hyphens and underscores");
        }
        return Secrets.hash(key);
    }

    /** The player of a key, which is refused as by {@link #hashOf}. */
    public Player of(@Nullable String key) {
        String keyHash = hashOf(key);
        return database.read(handle -> find(handle, keyHash));
    }

    /** A key that was never joined has no row, and is a player by itself. */
    private static Player find(Handle handle, String keyHash) {
        String sql = """
                SELECT other.key_hash, other.player FROM player_keys own
                JOIN player_keys other ON other.player = own.player WHERE own.key_hash = ?""";
        Map<String, String> players = handle.select(sql, keyHash)
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return players.isEmpty()
                ? new Player(keyHash, keyHash, Set.of(keyHash))
                : new Player(players.getOrDefault(keyHash, keyHash), keyHash, Set.copyOf(players.keySet()));
    }

    /** Points all the keys of one player at another, for good. Each of them then owns what both players had. */
    public void join(@Nullable String key, @Nullable String otherKey) {
        String keyHash = hashOf(key);
        String otherHash = hashOf(otherKey);
        database.write("player_keys", handle -> {
            lock(handle, List.of(keyHash, otherHash));
            Player player = find(handle, keyHash);
            Player other = find(handle, otherHash);
            Set<String> together = new HashSet<>(player.keyHashes());
            together.addAll(other.keyHashes());
            if (together.size() > MAX_KEYS) {
                throw Refusal.OUT_OF_RANGE.because("a player has at most " + MAX_KEYS + " keys");
            }
            return handle.execute("UPDATE player_keys SET player = ? WHERE player = ?", other.id(), player.id());
        });
    }

    /** Locks the rows of these keys' players, so that two joins which share a player come one after the other. */
    private static void lock(Handle handle, List<String> keyHashes) {
        for (String keyHash : keyHashes.stream().sorted().toList()) {
            handle.execute(
                    "INSERT INTO player_keys (key_hash, player) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    keyHash,
                    keyHash);
        }
        handle.createUpdate("""
                        UPDATE player_keys SET player = player
                        WHERE player IN (SELECT player FROM player_keys WHERE key_hash IN (<keys>))""").bindList("keys", keyHashes).execute();
    }
}
