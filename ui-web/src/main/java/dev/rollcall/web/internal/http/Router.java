package dev.rollcall.web.internal.http;

import com.google.common.base.Throwables;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Interruption;
import dev.rollcall.sandbox.shared.Forfeit;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import j2html.tags.DomContent;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Adds routes to the server. Every request to them is checked first, and every failure gets an answer in plain words. */
public final class Router {
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Cross-Origin-Resource-Policy", "same-origin",
            "Cache-Control", "no-store");

    private final JavalinConfig config;
    private final Addresses addresses;
    private final Function<String, DomContent> errorPage;
    private final Consumer<String> warn;
    private final RateLimit requests;
    private final RateLimit costlyRequests;
    private final RateLimit costlyRequestsByAddress;

    /** {@code warn} is told of faults in the server itself, which a browser must not be shown. */
    public Router(
            JavalinConfig config,
            Addresses addresses,
            Clock clock,
            Function<String, DomContent> errorPage,
            Consumer<String> warn) {
        this.config = config;
        this.addresses = addresses;
        this.errorPage = errorPage;
        this.warn = warn;
        this.requests = new RateLimit(
                200, Duration.ofMillis(50), "You are sending requests too quickly. Wait a moment.", clock);
        this.costlyRequests = new RateLimit(
                20, Duration.ofSeconds(5), "You have done that many times in a row. Wait a few seconds.", clock);
        this.costlyRequestsByAddress = new RateLimit(
                1_000,
                Duration.ofMillis(100),
                "Too many requests are coming from your network. Wait a few seconds.",
                clock);
        config.http.maxRequestSize = ServerLimits.REQUEST_BYTES;
        config.jetty.multipartConfig.maxInMemoryFileSize(ServerLimits.REQUEST_BYTES, SizeUnit.BYTES);
        config.routes.before(this::check);
        config.routes.exception(HttpResponseException.class, this::fail);
        config.routes.exception(Exception.class, this::fail);
    }

    public void get(String path, Consumer<Visit> route) {
        config.routes.get(path, request -> route.accept(counted(request)));
    }

    public void post(String path, Consumer<Visit> route) {
        config.routes.post(path, request -> route.accept(counted(request)));
    }

    /** A route that adds to the data or starts slow work, and so has a lower limit. */
    public void postCostly(String path, Consumer<Visit> route) {
        post(path, visit -> {
            costlyRequests.take(visit.sender());
            if (!visit.isByPrivateLink()) {
                // Anybody can become a new person by dropping their cookie, so each address has a limit too.
                costlyRequestsByAddress.take(visit.address());
            }
            route.accept(visit);
        });
    }

    private Visit counted(Context request) {
        Visit visit = new Visit(request, addresses);
        requests.take(visit.sender());
        return visit;
    }

    private void check(Context request) {
        HEADERS.forEach(request::header);
        addresses.requireOwnHost(request);
        if (request.method().equals(HandlerType.POST)) {
            addresses.requireOwnOrigin(request);
            if (request.header("Transfer-Encoding") != null) {
                throw new Refusal(HttpStatus.LENGTH_REQUIRED, "A request must say how long it is.");
            }
            if (request.req().getContentLengthLong() > ServerLimits.REQUEST_BYTES) {
                throw Refusal.tooLarge("That is too large. The limit for one request is "
                        + (ServerLimits.REQUEST_BYTES >> 20) + " MB.");
            }
            // Jetty drops a connection whose request has not been read to its end, and the browser's next request would
            // be lost.
            if (request.isMultipart()) {
                request.header("Connection", "close");
            } else {
                Visit.parsed(request::bodyAsBytes);
            }
        }
    }

    private void fail(Exception failure, Context request) {
        Refusal refusal = explain(failure);
        Visit visit = new Visit(request, addresses);
        request.status(refusal.status());
        request.header("Connection", "close");
        if (visit.isFromScript()) {
            request.contentType("text/plain; charset=utf-8").result(refusal.getMessage());
        } else {
            visit.show(errorPage.apply(refusal.getMessage()));
        }
    }

    private Refusal explain(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof Forfeit forfeit) {
            // The details may quote a student's code, which is not for whoever asked.
            return Refusal.notNow(
                    "A student's player has failed: " + forfeit.cause().words() + ".");
        }
        if (failure instanceof RollcallException mistake) {
            return Refusal.mistake(mistake.getMessage());
        }
        if (failure instanceof HttpResponseException response
                && response.getStatus() == HttpStatus.NOT_FOUND.getCode()) {
            return Refusal.notFound("There is no page at this address. Check the link.");
        }
        if (failure instanceof Interruption) {
            return new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "The server is stopping.");
        }
        warn.accept("A request has failed: " + Throwables.getStackTraceAsString(failure));
        return new Refusal(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "The server could not do that. The terminal in which it runs says why.");
    }
}
