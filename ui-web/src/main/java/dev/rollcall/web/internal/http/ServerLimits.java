package dev.rollcall.web.internal.http;

import java.time.Duration;

/** The server's limits, which docs/limits.md states. The limits on how often are in {@link Router} and in the routes for codes. */
public final class ServerLimits {
    public static final int REQUEST_BYTES = 1 << 20;
    public static final int NAME_CHARACTERS = 30;
    public static final int TITLE_CHARACTERS = 60;
    public static final int SOURCE_CHARACTERS = 50_000;
    public static final int SETTING_CHARACTERS = 20_000;
    public static final int SAVE_CHARACTERS = 500_000;
    public static final int SEATS = 10;

    public static final int UNFINISHED_GAMES_EACH = 10;
    public static final int STORED_GAMES = 20_000;
    public static final int GAMES_IN_MEMORY = 1_000;
    public static final Duration GAMES_ARE_KEPT = Duration.ofDays(30);

    public static final int OPEN_PAGES_EACH = 12;
    public static final int OPEN_PAGES = 2_000;

    public static final int CONTESTS = 100;
    public static final int STUDENTS = 300;
    public static final int SUBMISSIONS_EACH = 200;
    public static final int RUNNING_PROGRAMS = 32;
    public static final Duration DECISION_TIME = Duration.ofSeconds(3);

    /** How many jobs of one kind run at once, and how many more may wait. */
    public static final int JOBS_AT_ONCE = 2;

    public static final int WAITING_JOBS = 60;

    private ServerLimits() {}
}
