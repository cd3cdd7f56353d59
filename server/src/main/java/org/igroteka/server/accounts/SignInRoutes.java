package org.igroteka.server.accounts;

import java.time.Duration;
import org.igroteka.play.WireType;
import org.igroteka.play.accounts.AccountName;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** The three ways to get an account's key: signing up, signing in and recovering. */
final class SignInRoutes implements RouteGroup {
    private static final int MINUTES_SAVED = 5;

    private record SignUp(
            String name,
            String password,
            @Nullable Boolean bot,
            @Nullable String device) {}

    private record SignIn(
            String name, String password, @Nullable String device) {}

    private record Recover(
            String name,
            String recoveryCode,
            String password,
            @Nullable String device) {}

    @WireType
    record RegistrationStatus(boolean open) {}

    private final Registration registration;
    private final Authentication authentication;
    private final RateLimiter signUps;

    SignInRoutes(Registration registration, Authentication authentication, int signUpsPerMinute) {
        this.registration = registration;
        this.authentication = authentication;
        this.signUps = new RateLimiter(signUpsPerMinute, Duration.ofMinutes(1), MINUTES_SAVED);
    }

    @Override
    public void register(Api api) {
        api.get("/internal/registration", request -> new RegistrationStatus(registration.isOpen()));
        api.post("/api/accounts", request -> created(request, signUp(request)));
        api.post("/api/sessions", request -> created(request, signIn(request)));
        api.post("/api/recoveries", request -> created(request, recover(request)));
    }

    private SignedUp signUp(Request request) {
        SignUp body = request.body(SignUp.class);
        signUps.take(request.client(), Refusal.RATE_LIMITED, "you are making too many accounts");
        return registration.signUp(
                new AccountName(body.name()),
                body.password(),
                body.bot() != null && body.bot(),
                Visitor.of(request, body.device()));
    }

    private SignedIn signIn(Request request) {
        SignIn body = request.body(SignIn.class);
        return authentication.signIn(new AccountName(body.name()), body.password(), Visitor.of(request, body.device()));
    }

    private SignedUp recover(Request request) {
        Recover body = request.body(Recover.class);
        return authentication.recover(
                new AccountName(body.name()), body.recoveryCode(), body.password(), Visitor.of(request, body.device()));
    }

    private static Object created(Request request, Object reply) {
        request.replyCreated("/api/account");
        return reply;
    }
}
