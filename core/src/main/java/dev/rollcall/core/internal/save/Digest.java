package dev.rollcall.core.internal.save;

import dev.rollcall.core.Fingerprinting;
import dev.rollcall.core.internal.Abilities;
import dev.rollcall.core.internal.Values;
import dev.rollcall.core.match.Match;
import java.util.HexFormat;
import java.util.Optional;

/** A short digest of a position, by which loading notices that the rules or the record have been edited. */
final class Digest {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private Digest() {}

    static <S, V, A> String of(Match<S, V, A> match) {
        StringBuilder text = new StringBuilder();
        text.append(match.result().scores()).append(match.result().winners());
        if (!match.isFinished()) {
            text.append(match.seatToMove()).append(Values.name(match.legalActions()));
        }
        Optional<Fingerprinting<S>> own =
                Abilities.fingerprinting(match.lineup().rules());
        if (own.isPresent()) {
            text.append(own.get().fingerprint(match.state()));
        } else {
            for (int seat = 0; seat < match.result().scores().size(); seat++) {
                text.append(Values.name(match.view(seat)));
            }
        }
        // FNV-1a: this guards against accidents, not forgery, and the JDK's digests are slow to start.
        long hash = FNV_OFFSET;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return HexFormat.of().toHexDigits(hash);
    }
}
