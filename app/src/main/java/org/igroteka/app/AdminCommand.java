package org.igroteka.app;

import java.io.PrintWriter;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;
import org.igroteka.server.accounts.Administration;
import org.igroteka.server.ratings.RatingRebuild;
import org.igroteka.server.store.Database;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "admin", description = "Manages accounts, even while a server is running.")
final class AdminCommand {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOption database;

    @Command(description = "Lists the accounts: the name, the day of signing up, and whether it is a bot or banned.")
    void list() {
        with(accounts -> {
            List<Administration.Listed> all = accounts.list();
            for (Administration.Listed account : all) {
                out().println(String.join(
                        "\t",
                        account.name(),
                        LocalDate.ofInstant(Instant.ofEpochMilli(account.createdAt()), ZoneOffset.UTC)
                                .toString(),
                        account.bot() ? "bot" : "person",
                        account.banned() ? "banned" : "active"));
            }
            if (all.isEmpty()) {
                spec.commandLine().getErr().println("There are no accounts in " + database.location());
            }
        });
    }

    @Command(description = "Makes an account, even when registration is closed, and prints its password.")
    void create(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--bot", description = "Marks it as a bot's.") boolean bot) {
        with(accounts -> print(accounts.create(name, bot)));
    }

    @Command(description = "Gives an account another name, in all its games too.")
    void rename(@Parameters(paramLabel = "NAME") String name, @Parameters(paramLabel = "NEW-NAME") String newName) {
        with(accounts -> accounts.rename(name, newName));
        out().println("Renamed " + name + " to " + newName);
    }

    @Command(description = "Signs an account out everywhere, and refuses it from now on. Its name stays taken.")
    void ban(@Parameters(paramLabel = "NAME") String name) {
        with(accounts -> accounts.setBanned(name, true));
        out().println("Banned " + name);
    }

    @Command(description = "Lets a banned account sign in again.")
    void unban(@Parameters(paramLabel = "NAME") String name) {
        with(accounts -> accounts.setBanned(name, false));
        out().println("Unbanned " + name);
    }

    @Command(description = "Deletes an account for good. Its opponents keep their games.")
    void delete(@Parameters(paramLabel = "NAME") String name) {
        with(accounts -> accounts.delete(name));
        out().println("Deleted " + name + ". The server removes what it owned, now or at its next start.");
    }

    @Command(
            name = "reset-password",
            description = "Signs an account out everywhere, and prints a new password and recovery code.")
    void resetPassword(@Parameters(paramLabel = "NAME") String name) {
        with(accounts -> print(accounts.resetPassword(name)));
    }

    @Command(name = "rebuild-ratings", description = "Works out all ratings again from the games' results.")
    void rebuildRatings() {
        try (Database opened = Database.existing(database.location())) {
            out().println("Rated games counted: " + RatingRebuild.run(opened));
        }
    }

    private void with(Consumer<Administration> work) {
        try (Administration accounts = new Administration(database.location())) {
            work.accept(accounts);
        }
    }

    private void print(Administration.Credentials credentials) {
        out().println("Name: " + credentials.name());
        out().println("Password: " + credentials.password());
        out().println("Recovery code: " + credentials.recoveryCode());
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
