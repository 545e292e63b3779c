package dev.rollcall.web.internal.http;

import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Words;
import io.javalin.http.HttpStatus;

/** A request that the server will not carry out. Its message is for the person who sent it. */
public final class Refusal extends RollcallException {
    private static final long serialVersionUID = 1;

    private final HttpStatus status;

    Refusal(HttpStatus status, String message) {
        super(message);
        this.status = status;
    }

    /** Something that was typed or chosen is wrong. */
    public static Refusal mistake(String message) {
        return new Refusal(HttpStatus.BAD_REQUEST, message);
    }

    public static Refusal forbidden(String message) {
        return new Refusal(HttpStatus.FORBIDDEN, message);
    }

    public static Refusal notFound(String message) {
        return new Refusal(HttpStatus.NOT_FOUND, message);
    }

    /** The request would have been fine at another time. */
    public static Refusal notNow(String message) {
        return new Refusal(HttpStatus.CONFLICT, message);
    }

    public static Refusal tooLarge(String message) {
        return new Refusal(HttpStatus.CONTENT_TOO_LARGE, message);
    }

    /** A limit on how many or how often has been reached. */
    public static Refusal tooMany(String message) {
        return new Refusal(HttpStatus.TOO_MANY_REQUESTS, message);
    }

    /** The whole server has as many of these things as it allows. */
    public static Refusal serverHas(int limit, String things, String advice) {
        return tooMany("The server has " + Words.number(limit) + " " + things + ", which is the limit. " + advice);
    }

    public HttpStatus status() {
        return status;
    }
}
