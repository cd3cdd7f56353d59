package org.igroteka.server.chat;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.igroteka.core.Side;
import org.igroteka.play.chat.ChatRules;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.players.Player;
import org.igroteka.server.store.Cluster;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/**
 * Keeps each game's chat. Its limits are counted in the database, so they hold for all nodes together.
 *
 * @param onChange is given a game's id once its chat has changed through this node
 */
public record Chats(Database database, Cluster cluster, Consumer<String> onChange) implements AccountData {
    private record WrittenLine(String game, String text, long at) {}

    Chat read(ChatSeat seat) {
        return database.read(handle -> {
            boolean muted = handle.select(
                            "SELECT 1 FROM chat_mutes WHERE game = ? AND side = ?", seat.game(), seat.side())
                    .mapTo(Integer.class)
                    .findOne()
                    .isPresent();
            boolean blocked = Blocks.exists(handle, seat.player(), seat.opponent());
            List<Chat.Line> lines = handle.select(
                            "SELECT number, side, body, written_at FROM chat_lines WHERE game = ? ORDER BY number",
                            seat.game())
                    .map((row, context) -> new Chat.Line(
                            row.getInt(1), Side.valueOf(row.getString(2)), row.getString(3), row.getLong(4)))
                    .filter(line -> line.side() == seat.side() || !(muted || blocked))
                    .list();
            return new Chat(lines, muted, blocked);
        });
    }

    void write(ChatSeat seat, String text) {
        String line = ChatRules.checkLine(text);
        change(seat, transaction -> {
            long now = System.currentTimeMillis();
            requireMayWrite(transaction, seat, now);
            String sql = """
                    INSERT INTO chat_lines (game, number, side, author, written_at, body)
                    SELECT ?, COALESCE(MAX(number), 0) + 1, ?, ?, ?, ? FROM chat_lines WHERE game = ?""";
            transaction.execute(sql, seat.game(), seat.side(), seat.player(), now, line, seat.game());
        });
    }

    private static void requireMayWrite(Handle handle, ChatSeat seat, long now) {
        if (Blocks.exists(handle, seat.opponent(), seat.player())
                || Blocks.exists(handle, seat.player(), seat.opponent())) {
            throw ContactError.BLOCKED.because("one of you has blocked the other");
        }
        ChatRules.requireRoom(
                handle.select("SELECT COUNT(*) FROM chat_lines WHERE game = ? AND side = ?", seat.game(), seat.side())
                        .mapTo(Integer.class)
                        .one());
        List<Long> times = handle.select(
                        "SELECT written_at FROM chat_lines WHERE author = ? ORDER BY written_at DESC LIMIT ?",
                        seat.player(),
                        ChatRules.BURST_LINES)
                .mapTo(Long.class)
                .list();
        ChatRules.millisToWait(times, now).ifPresent(wait -> {
            throw Refusal.RATE_LIMITED.because("you are writing too fast", Duration.ofMillis(wait));
        });
    }

    void setMuted(ChatSeat seat, boolean muted) {
        String sql = muted
                ? "INSERT INTO chat_mutes (game, side) VALUES (?, ?) ON CONFLICT DO NOTHING"
                : "DELETE FROM chat_mutes WHERE game = ? AND side = ?";
        change(seat, transaction -> transaction.execute(sql, seat.game(), seat.side()));
    }

    void setBlocked(ChatSeat seat, boolean blocked) {
        change(seat, transaction -> {
            if (blocked) {
                Blocks.add(transaction, seat.player(), seat.opponent(), seat.opponentName());
            } else {
                Blocks.remove(transaction, seat.player(), seat.opponent());
            }
        });
    }

    private void change(ChatSeat seat, Consumer<Handle> work) {
        database.write(seat.game(), transaction -> {
            // Locking the game's row makes two nodes number their lines one after the other.
            if (transaction.execute("UPDATE games SET version = version WHERE id = ?", seat.game()) == 0) {
                throw Refusal.NOT_FOUND.because("there is no such game");
            }
            work.accept(transaction);
            cluster.announceChat(transaction, seat.game());
            return true;
        });
        onChange.accept(seat.game());
    }

    @Override
    public String name() {
        return "chat";
    }

    @Override
    public Object export(Player player) {
        return database.read(handle -> handle.select(
                        "SELECT game, body, written_at FROM chat_lines WHERE author IN (<keys>) ORDER BY written_at, number")
                .bindList("keys", player.keyHashes())
                .map((row, context) -> new WrittenLine(row.getString(1), row.getString(2), row.getLong(3)))
                .list());
    }

    @Override
    public void delete(Player player) {
        database.write(
                player.id(),
                transaction -> transaction
                        .createUpdate("DELETE FROM chat_lines WHERE author IN (<keys>)")
                        .bindList("keys", player.keyHashes())
                        .execute());
    }
}
