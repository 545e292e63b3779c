package dev.rollcall.web.internal.home;

import dev.rollcall.web.internal.contest.ContestPaths;
import dev.rollcall.web.internal.game.GameRoutes;
import dev.rollcall.web.internal.http.RateLimit;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.Router;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.store.ContestStore;
import dev.rollcall.web.internal.store.GameStore;
import dev.rollcall.web.internal.store.Secrets;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;

/** Leads from a short code to its game or its contest. A code is short enough to guess, so wrong ones are slowed down. */
public final class CodeRoutes {
    static final String PATH = "/code";

    private final GameStore games;
    private final ContestStore contests;
    private final RateLimit ownMistakes;
    private final RateLimit mistakesByAddress;

    public CodeRoutes(GameStore games, ContestStore contests) {
        this.games = games;
        this.contests = contests;
        this.ownMistakes = new RateLimit(
                5, Duration.ofSeconds(10), "You have tried several wrong codes. Wait ten seconds.", games.clock());
        // A guesser can drop their cookie. A class may share their address, but its links and QR codes still work.
        this.mistakesByAddress = new RateLimit(
                200,
                Duration.ofSeconds(1),
                "Many wrong codes are being tried. Wait a moment, or use the link or the QR code.",
                games.clock());
    }

    public void addTo(Router router) {
        router.post(PATH, this::enter);
    }

    private void enter(Visit visit) {
        ownMistakes.take(visit.person());
        mistakesByAddress.take(visit.address());
        String code = Normalizer.normalize(visit.field("code"), Normalizer.Form.NFKC)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toUpperCase(Locale.ROOT);
        String path = games.withCode(code)
                .map(game -> GameRoutes.invitationTo(game.id()))
                .or(() -> contests.withCode(code).map(ContestPaths::joining))
                .orElseThrow(() -> Refusal.notFound("No game or contest has that code. A code has "
                        + Secrets.CODE_LENGTH + " letters and digits."));
        ownMistakes.giveBack(visit.person());
        mistakesByAddress.giveBack(visit.address());
        visit.goTo(path);
    }
}
